/** A test of whether texts hold every word that is sought, in any order and any case. */
export function mentions(sought = ""): (...texts: (string | undefined)[]) => boolean {
  const words = sought.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return (...texts) => {
    const whole = texts.join("\n").toLowerCase();
    return words.every((word) => whole.includes(word));
  };
}

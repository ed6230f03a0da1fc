const DAY_MS = 86_400_000;

export function otherAmounts(amount: number): number[] {
  const small = Math.abs(amount) < 1 && amount !== 0;
  const step = small ? amount / 2 : Math.max(1, Math.round(Math.abs(amount) / 10));
  return [amount + step, amount - step].map((other) => Number(other.toPrecision(12)));
}

/** The day before and the day after. */
export function otherDays(date: string): string[] {
  const day = Date.parse(date.slice(0, 10));
  if (Number.isNaN(day)) return [];
  return [-1, 1].map(
    (by) => new Date(day + by * DAY_MS).toISOString().slice(0, 10) + date.slice(10),
  );
}

/** The same form with each letter and digit moved on, so that only the meaning is lost. */
export function scramble(text: string, by = 1): string {
  const moved = text.replace(/[a-z\d]/gi, (character) => {
    const [first, count] = /\d/.test(character) ? [48, 10] : character < "a" ? [65, 26] : [97, 26];
    return String.fromCharCode(first + ((character.charCodeAt(0) - first + by) % count));
  });
  return moved === text ? `Nonsense ${by}` : moved;
}

let second = NaN;
let prefix = "";

/** `new Date(ms).toISOString()`, which is slow enough to be worth doing only once a second. */
export function isoTime(ms: number): string {
  const within = ((ms % 1000) + 1000) % 1000;
  if (ms - within !== second) {
    second = ms - within;
    prefix = new Date(second).toISOString().slice(0, -4);
  }
  return `${prefix}${String(within).padStart(3, "0")}Z`;
}

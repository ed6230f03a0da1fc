import { isoTime } from "@burn0/silo-core/internal";

const SUFFIX_BASE = 36;
let lastTime = 0;
let counter = 0;

const digits = (value: number, width: number): string =>
  value.toString(SUFFIX_BASE).padStart(width, "0");

/** `<kind>_<UTC time>_<suffix>`. Ids sort in the order in which they were made. */
export function newId(kind: "run" | "eval"): string {
  const now = Date.now();
  if (now > lastTime) [lastTime, counter] = [now, 0];
  else if (++counter === SUFFIX_BASE) [lastTime, counter] = [lastTime + 1, 0];
  const stamp = isoTime(lastTime).replace(/\D/g, "").slice(0, 14);
  const random = digits(Math.floor(Math.random() * SUFFIX_BASE ** 5), 5);
  return `${kind}_${stamp}_${digits(lastTime % 1000, 2)}${digits(counter, 1)}${random}`;
}

// Bundled into the page: nothing here may need Node.
import type { CallEntry } from "../views/shapes.js";

type Write = Pick<CallEntry, "tool" | "writeKey" | "callKey">;

/** Places in the two lists. One is missing where only the other run makes the write. */
export type Pairing = [left: number | undefined, right: number | undefined];

/** The table of scores takes 4 bytes for each pair of writes. */
const MOST_PAIRS = 25e6;

/** The same call counts though its changes differ: an earlier write may have moved a total or an id. */
function likeness(x?: Write, y?: Write): number {
  if (!x || !y) return 0;
  const isSameCall = x.callKey === y.callKey;
  if (x.writeKey === y.writeKey) return isSameCall ? 6 : 4;
  return isSameCall ? 5 : Number(x.tool === y.tool);
}

/** Pairs two runs' writes, in order, so that they are as alike as can be. */
export function alignWrites(left: Write[], right: Write[]): Pairing[] {
  const pairs: Pairing[] = [];
  while (likeness(left[pairs.length], right[pairs.length]) === 6)
    pairs.push([pairs.length, pairs.length]);
  const start = pairs.length;
  const width = right.length - start + 1;
  const size = (left.length - start + 1) * width;
  // The best score of all that follows each pair of places. Without it, the next likeness decides.
  const best = new Uint32Array(size > MOST_PAIRS ? 0 : size);
  const placeOf = (x: number, y: number): number => (x - start) * width + y - start;
  const from = (x: number, y: number): number => best[placeOf(x, y)] ?? 0;
  for (let x = left.length - 1; x >= start && best.length > 0; x--) {
    for (let y = right.length - 1; y >= start; y--) {
      const paired = likeness(left[x], right[y]) + from(x + 1, y + 1);
      best[placeOf(x, y)] = Math.max(paired, from(x + 1, y), from(x, y + 1));
    }
  }
  for (let x = start, y = start; x < left.length || y < right.length;) {
    const score = likeness(left[x], right[y]);
    const isLeftBetter =
      best.length > 0 ? from(x + 1, y) >= from(x, y + 1) : left.length - x > right.length - y;
    if (score > 0 && score + from(x + 1, y + 1) >= from(x, y)) pairs.push([x++, y++]);
    else if (y === right.length || (x < left.length && isLeftBetter)) pairs.push([x++, undefined]);
    else pairs.push([undefined, y++]);
  }
  return pairs;
}

// A variant is only its number, so nothing here may ever change what a key draws.

export type Random = {
  /** A whole number from `min` to `max`, both included. */
  int: (min: number, max: number) => number;
  pick: <Item>(list: readonly Item[]) => Item;
  /** A new list, in another order. */
  shuffle: <Item>(list: readonly Item[]) => Item[];
  /** True with probability `p`. */
  chance: (p: number) => boolean;
};

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** 32 bits from FNV-1a and `mix`, the same on every machine. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mix(hash);
}

/** Integer arithmetic only. Two hashes of the key make it unlikely that two keys share a stream. */
export function randomFor(key: string): Random {
  const salt = hashText(`salt ${key}`);
  let counter = hashText(key);
  const next = (): number => mix(mix((counter = (counter + 0x9e3779b9) | 0)) ^ salt) / 2 ** 32;
  const int: Random["int"] = (min, max) => {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`random.int(${min}, ${max}) needs whole numbers, the smaller first.`);
    }
    return min + Math.floor(next() * (max - min + 1));
  };
  return {
    int,
    chance: (p) => next() < p,
    pick<Item>(list: readonly Item[]) {
      if (list.length === 0) throw new RangeError("random.pick() was given an empty list.");
      return list[int(0, list.length - 1)] as Item;
    },
    shuffle<Item>(list: readonly Item[]) {
      const items = [...list];
      for (let at = items.length - 1; at > 0; at--) {
        const other = int(0, at);
        [items[at], items[other]] = [items[other] as Item, items[at] as Item];
      }
      return items;
    },
  };
}

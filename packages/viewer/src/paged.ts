import type { Paged } from "./views/shapes.js";

/** Pages count from 1. One that does not exist gives the nearest that does. */
export function paged<Item>(all: Item[], size: number, wanted?: string | number): Paged<Item> {
  const last = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(Math.max(Math.trunc(Number(wanted)) || 1, 1), last);
  return { items: all.slice((page - 1) * size, page * size), page, size, total: all.length };
}

import { isPlainObject } from "@burn0/silo-core/internal";
import type { FieldChange } from "@burn0/silo-runner";
import { clipPair } from "../clip-pair.js";
import { clipJson } from "./clip.js";
import type { Changes, Clip, FieldDiff, RecordDiff } from "./shapes.js";

type Line = Pick<RecordDiff, "name" | "kind"> & { field: string; from?: unknown; to?: unknown };

/** A record that comes or goes is spelt out field by field, under its id if it has one. */
function linesOf({ op, path, from, to }: FieldChange): Line[] {
  const whole = op === "add" ? to : from;
  if (op !== "replace" && path.length <= 2 && isPlainObject(whole)) {
    const id = path.length === 2 && typeof whole.id === "string" ? whole.id : path[1];
    const name = [path[0], id ?? []].flat().join(" › ");
    const lines = Object.entries(whole).map(([field, value]): Line =>
      op === "add"
        ? { name, kind: "added", field, to: value }
        : { name, kind: "removed", field, from: value },
    );
    if (lines.length > 0) return lines;
  }
  const depth = Math.min(path.length - 1, 2);
  const name = path.slice(0, depth).join(" › ") || "world";
  return [{ name, kind: "changed", field: path.slice(depth).join("."), from, to }];
}

/** Edits to records say most, and counters at the top of the world least. */
const rankOf = ({ op, path }: FieldChange): number =>
  path.length > 2 ? 0 : op === "replace" ? 2 : 1;

function valuesOf(from: unknown, to: unknown, limit: number): Omit<FieldDiff, "field"> {
  const clip = (value: unknown): Clip | undefined =>
    value === undefined ? undefined : clipJson(value, limit, 0);
  const starts = { from: clip(from), to: clip(to) };
  const lookAlike = starts.from?.more && starts.from.text === starts.to?.text;
  return lookAlike ? clipPair(JSON.stringify(from), JSON.stringify(to), limit) : starts;
}

/** Groups changes by record, keeping about `limit` characters of each value. */
export function changesOf(changes: FieldChange[], limit: number, mostFields: number): Changes {
  const lines = changes.toSorted((a, b) => rankOf(a) - rankOf(b)).flatMap(linesOf);
  const records = new Map<string, RecordDiff>();
  for (const { name, kind, field, from, to } of lines.slice(0, mostFields)) {
    const record = records.get(`${kind} ${name}`) ?? { name, kind, fields: [] };
    record.fields.push({ field, ...valuesOf(from, to, limit) });
    records.set(`${kind} ${name}`, record);
  }
  const more = Math.max(0, lines.length - mostFields);
  return { records: [...records.values()], fields: lines.length, more };
}

import { changes, type JsonValue } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { clipPair } from "../clip-pair.js";
import type { FieldDiff } from "../views/shapes.js";

export type RecordPart = { text: string; mark?: "changed" | "removed" };

/** Each field that differs, at any depth, with about `limit` characters around the difference. */
export function fieldDiffs(before: JsonValue, after: JsonValue, limit: number): FieldDiff[] {
  return changes({ value: after }, { value: before }).map(({ path, from, to }) => {
    const pair = clipPair(JSON.stringify(from) ?? "", JSON.stringify(to) ?? "", limit);
    return {
      field: path.slice(1).join(".") || "value",
      from: from === undefined ? undefined : pair.from,
      to: to === undefined ? undefined : pair.to,
    };
  });
}

/** A record's JSON field by field, with the fields that it has lost. `changed` names those that differ. */
export function recordParts(
  value: JsonValue,
  before: JsonValue,
  changed: Set<string>,
): RecordPart[] {
  if (!isPlainObject(value) || !isPlainObject(before)) {
    const mark = changed.size > 0 ? "changed" : undefined;
    return [{ text: JSON.stringify(value, null, 2), mark }];
  }
  const fields = Object.entries({ ...before, ...value }).map(([key, held], at, all): RecordPart => {
    const text = JSON.stringify({ [key]: held }, null, 2).slice(2, -2);
    const mark = Object.hasOwn(value, key) ? "changed" : "removed";
    return {
      text: at < all.length - 1 ? `${text},` : text,
      mark: changed.has(key) ? mark : undefined,
    };
  });
  return [{ text: "{" }, ...fields, { text: "}" }];
}

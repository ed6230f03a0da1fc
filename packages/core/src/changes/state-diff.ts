import { copyJson } from "../json/copy-json.js";
import { type JsonValue, setOwn } from "../json/json-value.js";
import { type Change, ownValue } from "./diff.js";
import { changedFields } from "./record-changes.js";

/** The content of `state-diff.json`. `from` or `to` is left out where the field is absent. */
export type StateDiff = {
  scalars: { field: string; from?: JsonValue; to?: JsonValue }[];
  collections: Record<string, { added: string[]; removed: string[]; changed: string[] }>;
};

/** Sums up `changes`, the differences between the two worlds, by collection and id. */
export function summarise(before: object, after: object, changes: Change[]): StateDiff {
  const summary: StateDiff = { scalars: [], collections: {} };
  for (const { name: field, rows: readRows } of changedFields(before, after, changes)) {
    const rows = readRows();
    if (!rows) {
      const [from, to] = [ownValue(before, field), ownValue(after, field)];
      summary.scalars.push({
        field,
        ...(from !== undefined && { from: copyJson(from) }),
        ...(to !== undefined && { to: copyJson(to) }),
      });
      continue;
    }
    const ids = { added: [] as string[], removed: [] as string[], changed: [] as string[] };
    for (const { id, before: old, after: fresh } of rows) {
      ids[old === undefined ? "added" : fresh === undefined ? "removed" : "changed"].push(id);
    }
    for (const list of [ids.added, ids.removed, ids.changed]) if (list.length > 1) list.sort();
    setOwn(summary.collections, field, ids);
  }
  return summary;
}

// Bundled into the page: nothing here may need Node.
import { clipPair } from "../clip-pair.js";
import type { Changes, Clip, FieldDiff } from "../views/shapes.js";

const SHOWN = 500;

/** As much of `own` as shows where it parts from `other`. */
export function partingOf(own: Clip, other: Clip | undefined, limit = SHOWN): Clip {
  if (own.kept || own.text.length <= limit) return own;
  const { from } = clipPair(own.text, other?.text ?? "", limit);
  return own.more && from.kept === "end" ? { ...from, kept: "middle" } : from;
}

/** The fields that `own` writes and `other` does not write alike. */
export function differing(own: Changes, other: Changes): Changes {
  const keyOf = (name: string, field: string): string => JSON.stringify([name, field]);
  const theirs = new Map(
    other.records.flatMap(({ name, fields }) => fields.map((one) => [keyOf(name, one.field), one])),
  );
  const unlike = (name: string, { field, from, to }: FieldDiff): FieldDiff[] => {
    const twin = theirs.get(keyOf(name, field));
    if (twin && twin.to?.text === to?.text) return [];
    return [
      { field, from: from && partingOf(from, to), to: to && partingOf(to, twin?.to ?? from) },
    ];
  };
  const records = own.records
    .map((one) => ({ ...one, fields: one.fields.flatMap((field) => unlike(one.name, field)) }))
    .filter(({ fields }) => fields.length > 0);
  return { records, fields: records.flatMap(({ fields }) => fields).length, more: 0 };
}

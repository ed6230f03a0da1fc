import type { VNode } from "preact";
import type { Changes, FieldDiff, RecordDiff } from "../../src/views/shapes.js";
import { plural } from "../format.js";
import { clipped } from "../parts/code.js";

const MARKS = {
  added: { sign: "+", tone: "good" },
  changed: { sign: "~", tone: "info" },
  removed: { sign: "−", tone: "bad" },
};

export const Mark = ({ kind }: Pick<RecordDiff, "kind">): VNode => (
  <span class={`tag ${MARKS[kind].tone}`}>{`${MARKS[kind].sign} ${kind}`}</span>
);

const keyOf = (record: RecordDiff, { field, to }: FieldDiff): string =>
  JSON.stringify([record.name, field, to]);

function Values({ kind, from, to }: FieldDiff & Pick<RecordDiff, "kind">): VNode {
  if (kind === "added") return <>{to && clipped(to)}</>;
  if (kind === "removed") return <del>{from && clipped(from)}</del>;
  return (
    <>
      {from ? <del>{clipped(from)}</del> : <i class="muted">none</i>}
      <span class="muted"> → </span>
      {to ? <ins>{clipped(to)}</ins> : <i class="muted">removed</i>}
    </>
  );
}

/** The fields that `own` writes and `other` does not write alike. */
export function differing(own: Changes, other: Changes): Changes {
  const theirs = new Set(other.records.flatMap((one) => one.fields.map((f) => keyOf(one, f))));
  const records = own.records
    .map((one) => ({ ...one, fields: one.fields.filter((f) => !theirs.has(keyOf(one, f))) }))
    .filter(({ fields }) => fields.length > 0);
  return { records, fields: records.flatMap(({ fields }) => fields).length, more: 0 };
}

export function Diff({ changes }: { changes: Changes }): VNode {
  return (
    <div class="diff">
      {changes.records.map(({ name, kind, fields }) => (
        <div class="record">
          <p>
            <span class="id">{name}</span>
            <Mark kind={kind} />
          </p>
          <dl>
            {fields.map((field) => (
              <div>
                <dt>{field.field}</dt>
                <dd>
                  <Values {...field} kind={kind} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      {changes.more > 0 && <p class="muted">… and {plural(changes.more, "more field")}</p>}
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { paged } from "../../src/paged.js";
import type { Changes, Clip, FieldDiff, RecordDiff } from "../../src/views/shapes.js";
import { plural } from "../format.js";
import { clipped } from "../parts/code.js";
import { Pager } from "../parts/controls.js";
import { LongText } from "../parts/long-text.js";

const RECORDS = 100;
const FIELDS = 200;
/** A value that is longer than this scrolls in a box of its own. */
const INLINE = 600;

const MARKS = {
  added: { sign: "+", tone: "good" },
  changed: { sign: "~", tone: "info" },
  removed: { sign: "−", tone: "bad" },
};

export const Mark = ({ kind }: Pick<RecordDiff, "kind">): VNode => (
  <span class={`tag ${MARKS[kind].tone}`}>{`${MARKS[kind].sign} ${kind}`}</span>
);

function Value({ as: Tag, clip }: { as: "del" | "ins" | "span"; clip: Clip }): VNode {
  if (clip.text.length <= INLINE) return <Tag>{clipped(clip)}</Tag>;
  return (
    <Tag class="boxed" tabIndex={0}>
      <LongText text={clipped(clip)} />
    </Tag>
  );
}

function Values({ kind, from, to }: FieldDiff & Pick<RecordDiff, "kind">): VNode {
  if (kind === "added") return <>{to && <Value as="span" clip={to} />}</>;
  if (kind === "removed") return <>{from && <Value as="del" clip={from} />}</>;
  return (
    <>
      {from ? <Value as="del" clip={from} /> : <i class="muted">none</i>}
      <span class="muted"> → </span>
      {to ? <Value as="ins" clip={to} /> : <i class="muted">removed</i>}
    </>
  );
}

export function Fields({ fields, kind }: Omit<RecordDiff, "name">): VNode {
  const [wanted, setWanted] = useState(1);
  const page = paged(fields, FIELDS, wanted);
  return (
    <>
      <dl>
        {page.items.map((field) => (
          <div>
            <dt>{field.field}</dt>
            <dd>
              <Values {...field} kind={kind} />
            </dd>
          </div>
        ))}
      </dl>
      <Pager of={page} onPage={setWanted} />
    </>
  );
}

export function Diff({ changes }: { changes: Changes }): VNode {
  const [wanted, setWanted] = useState(1);
  const page = paged(changes.records, RECORDS, wanted);
  return (
    <div class="diff">
      <Pager of={page} onPage={setWanted} />
      {page.items.map(({ name, kind, fields }) => (
        <div class="record">
          <p>
            <span class="id">{name}</span>
            <Mark kind={kind} />
          </p>
          <Fields fields={fields} kind={kind} />
        </div>
      ))}
      {changes.more > 0 && <p class="muted">… and {plural(changes.more, "more field")}</p>}
    </div>
  );
}

import type { VNode } from "preact";
import { paged } from "../../src/paged.js";
import type { CallEntry, Query, RunView } from "../../src/views/shapes.js";
import { plural } from "../format.js";
import { clipped } from "../parts/code.js";
import { Pager } from "../parts/controls.js";
import { Link } from "../parts/heading.js";
import { Notice } from "../parts/notice.js";
import { Verdict } from "../parts/verdict.js";
import { Diff, differing } from "./diff.js";
import { CallTags, inputLine } from "./entry-line.js";

const PAGE = 20;
const READS = 8;

/** A write and the calls that led up to it. The last stretch of a run has no write. */
type Stretch = { reads: CallEntry[]; write?: CallEntry };

function stretchesOf({ entries }: RunView): Stretch[] {
  let open: Stretch = { reads: [] };
  const stretches = [open];
  for (const entry of entries) {
    if (entry.type !== "call") continue;
    if (entry.writeKey === undefined) open.reads.push(entry);
    else {
      open.write = entry;
      stretches.push((open = { reads: [] }));
    }
  }
  return stretches;
}

const Call = ({ call }: { call: CallEntry }): VNode => (
  <p class={`call-line ${call.writeKey ? "" : "muted"}`}>
    <span class="step">{call.step}</span>
    <span class="id">
      <b>{call.tool}</b> {inputLine(call)} <CallTags call={call} />
    </span>
  </p>
);

function Side(props: { name: string; own?: Stretch; other?: Stretch; isOpen: boolean }): VNode {
  const { reads = [], write } = props.own ?? {};
  const theirs = props.other?.write;
  const own =
    props.isOpen && write && theirs ? differing(write.changes, theirs.changes) : undefined;
  return (
    <div data-side={props.name}>
      {reads.length > READS && <p class="muted">{plural(reads.length - READS, "earlier call")}</p>}
      {reads.slice(-READS).map((call) => (
        <Call call={call} />
      ))}
      {write && <Call call={write} />}
      {!write && props.other?.write && <p class="empty">No write here.</p>}
      {own && own.fields > 0 && (
        <div class="differs">
          <Diff changes={own} />
        </div>
      )}
      {write && (
        <details open={props.isOpen && !own?.fields}>
          <summary>All its changes</summary>
          <Diff changes={write.changes} />
        </details>
      )}
    </div>
  );
}

/** Two runs lined up write by write, since reads differ freely between good runs. */
export function PairedWrites({ a, b, query }: { a: RunView; b: RunView; query: Query }): VNode {
  const [left, right] = [stretchesOf(a), stretchesOf(b)];
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, at) => {
    const [x, y] = [left[at], right[at]];
    return { x, y, at, differs: x?.write?.writeKey !== y?.write?.writeKey };
  }).filter(({ x, y }) => [x, y].some((side) => side?.write ?? side?.reads.length));
  const first = rows.find(({ differs }) => differs);
  const page = paged(rows, PAGE, query.page ?? Math.floor((first?.at ?? 0) / PAGE) + 1);
  const names = ["This run", b.runId === "solution" ? "The solution" : "The other run"] as const;
  const did = (side?: Stretch): string =>
    side?.write ? `calls ${side.write.tool} at step ${side.write.step}` : "makes no such write";
  const parting = (x?: Stretch, y?: Stretch): string =>
    x?.write && x.write.tool === y?.write?.tool
      ? `Both call ${x.write.tool}, but they change the world differently.`
      : `This run ${did(x)}. ${names[1]} ${did(y)}.`;
  return (
    <>
      <div class="padded stack">
        {a.seedHash !== b.seedHash && (
          <Notice tone="warn">The two started from different worlds, so writes may differ.</Notice>
        )}
        <Notice label={first ? `They part at write ${first.at + 1}.` : "No write differs."}>
          {first ? parting(first.x, first.y) : "Compare the answers at the end."}
        </Notice>
      </div>
      <Pager of={page} />
      <div class="pair names">
        {[a, b].map((run, at) => (
          <h2>
            {at === 0 || run.runId === "solution" ? (
              names[at]
            ) : (
              <Link to={`runs/${run.runId}`}>{names[at]}</Link>
            )}{" "}
            <Verdict outcome={run.outcome} /> <span class="muted">{run.error}</span>
          </h2>
        ))}
      </div>
      {page.items.map((row) => (
        <div key={row.at} class={`pair ${row === first ? "first" : ""}`}>
          {(row.x?.write ?? row.y?.write) && (
            <h3>
              Write {row.at + 1}:{" "}
              {row === first ? "≠ the first that differs" : row.differs ? "≠ differs" : "the same"}
            </h3>
          )}
          <Side name={names[0]} own={row.x} other={row.y} isOpen={row === first} />
          <Side name={names[1]} own={row.y} other={row.x} isOpen={row === first} />
        </div>
      ))}
      <div class="pair">
        <h3>Answer</h3>
        {[a, b].map(({ entries }, at) => {
          const last = entries.findLast((entry) => entry.type === "answer");
          return (
            <div data-side={names[at]} class="prose" tabIndex={0}>
              {last?.type === "answer" ? clipped(last.text) : "No answer."}
            </div>
          );
        })}
      </div>
    </>
  );
}

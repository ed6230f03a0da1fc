import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { alignWrites } from "../../src/compare/align-writes.js";
import { differing, partingOf } from "../../src/compare/differing.js";
import { paged } from "../../src/paged.js";
import type { CallEntry, Query, RunView, TextEntry } from "../../src/views/shapes.js";
import { plural } from "../format.js";
import { clipped } from "../parts/code.js";
import { Pager } from "../parts/controls.js";
import { Link } from "../parts/heading.js";
import { Notice } from "../parts/notice.js";
import { Verdict } from "../parts/verdict.js";
import { Diff } from "./diff.js";
import { answerOf, CallTags, inputLine } from "./entry-line.js";
import { useWhole } from "./use-whole.js";

const PAGE = 20;
const READS = 8;

/** A write and the calls that led up to it. The last stretch of a run has no write. */
type Stretch = { reads: CallEntry[]; write?: CallEntry };
type Row = { at: number; x?: Stretch; y?: Stretch; differs: boolean; words: string };
type Sides = { a: RunView; b: RunView; names: [string, string] };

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

function rowsOf({ a, b, names }: Sides): Row[] {
  const [left, right] = [stretchesOf(a), stretchesOf(b)];
  const writes = (all: Stretch[]): CallEntry[] => all.flatMap(({ write }) => write ?? []);
  const pairs = alignWrites(writes(left), writes(right)).map(([x = -1, y = -1]) => [
    left[x],
    right[y],
  ]);
  const [onlyLeft, onlyRight] = [0, 1].map(
    (side) => new Set(pairs.flatMap((pair) => (pair[1 - side] ? [] : pair[side]?.write?.callKey))),
  );
  let hasParted = false;
  const rows = pairs.map(([x, y], at): Row => {
    const [p, q] = [x?.write, y?.write];
    const row = (differs: boolean, words: string): Row => {
      hasParted ||= differs;
      return { at, x, y, differs, words };
    };
    if (!p || !q) {
      const isMoved = p ? onlyRight?.has(p.callKey) : onlyLeft?.has(q?.callKey);
      return row(
        true,
        isMoved ? "made in another order" : `only in ${names[p ? 0 : 1].toLowerCase()}`,
      );
    }
    if (p.writeKey === q.writeKey) return row(false, "the same");
    const follows = hasParted && p.callKey === q.callKey;
    return row(!follows, follows ? "the same call, on a world that already differs" : "differs");
  });
  const [x, y] = [left.at(-1), right.at(-1)];
  const rest = { at: rows.length, x, y, differs: false, words: "" };
  return x?.reads.length || y?.reads.length ? [...rows, rest] : rows;
}

const Call = ({ call }: { call: CallEntry }): VNode => (
  <p class={`call-line ${call.writeKey ? "" : "muted"}`}>
    <span class="step">{call.step}</span>
    <span class="id">
      <b>{call.tool}</b> {inputLine(call)} <CallTags call={call} />
    </span>
  </p>
);

type SideProps = {
  name: string;
  stretch?: Stretch;
  own?: CallEntry;
  theirs?: CallEntry;
  isOpen: boolean;
};

function Side({ name, stretch, own, theirs, isOpen }: SideProps): VNode {
  const { reads = [], write } = stretch ?? {};
  const unlike = own && theirs && differing(own.changes, theirs.changes);
  return (
    <div data-side={name}>
      {reads.length > READS && <p class="muted">{plural(reads.length - READS, "earlier call")}</p>}
      {reads.slice(-READS).map((call) => (
        <Call call={call} />
      ))}
      {write && <Call call={write} />}
      {!stretch && <p class="empty">No write here.</p>}
      {unlike && unlike.fields > 0 && (
        <div class="differs">
          <Diff changes={unlike} />
        </div>
      )}
      {write && (
        <details open={isOpen && !unlike?.fields}>
          <summary>All its changes</summary>
          <Diff changes={write.changes} />
        </details>
      )}
    </div>
  );
}

function Pair({ a, b, names, row, isFirst }: Sides & { row: Row; isFirst: boolean }): VNode {
  const { at, x, y, differs, words } = row;
  // What differs may lie in a part that was cut, so these two are read whole.
  const p = useWhole(a, differs && y ? x?.write : undefined);
  const q = useWhole(b, differs && x ? y?.write : undefined);
  return (
    <div class={`pair ${differs ? "unlike" : ""} ${isFirst ? "first" : ""}`}>
      {words && (
        <h3>
          Write {at + 1}: {differs && "≠"} {words}
        </h3>
      )}
      <Side name={names[0]} stretch={x} own={p} theirs={q} isOpen={isFirst} />
      <Side name={names[1]} stretch={y} own={q} theirs={p} isOpen={isFirst} />
    </div>
  );
}

function Answers({ a, b, names }: Sides): VNode {
  const answers = [useWhole<TextEntry>(a, answerOf(a)), useWhole<TextEntry>(b, answerOf(b))];
  const isSame = answers[0]?.text.text === answers[1]?.text.text;
  return (
    <div class="pair">
      <h3>Answer{isSame && !answers[0]?.text.more && ": the same"}</h3>
      {answers.map((own, at) => (
        <div data-side={names[at]} class="prose" tabIndex={0}>
          {own
            ? clipped(partingOf(own.text, isSame ? undefined : answers[1 - at]?.text, 800))
            : "No answer."}
        </div>
      ))}
    </div>
  );
}

function partingText({ x, y, words }: Row, other: string): string {
  const [p, q] = [x?.write, y?.write];
  if (p && q) return `Both call ${p.tool}, but they change the world differently.`;
  const [who, write, missing] = p ? ["This run", p, other] : [other, q, "This run"];
  const rest = words.startsWith("only") ? "makes no such write" : "does so at another point";
  return `${who} calls ${write?.tool} at step ${write?.step}. ${missing} ${rest}.`;
}

/** Two runs lined up write by write, since reads differ freely between good runs. */
export function PairedWrites({ a, b, query }: { a: RunView; b: RunView; query: Query }): VNode {
  const isSolution = b.runId === "solution";
  const sides: Sides = { a, b, names: ["This run", isSolution ? "The solution" : "The other run"] };
  const { names } = sides;
  const rows = useMemo(() => rowsOf(sides), [a, b]);
  const first = rows.find(({ differs }) => differs);
  const page = paged(rows, PAGE, query.page ?? Math.floor((first?.at ?? 0) / PAGE) + 1);
  return (
    <>
      <div class="padded stack">
        {a.seedHash !== b.seedHash && (
          <Notice tone="warn">The two started from different worlds, so writes may differ.</Notice>
        )}
        {b.problems.map((problem) => (
          <Notice label={`${names[1]}:`}>{problem}</Notice>
        ))}
        <Notice label={first ? `They part at write ${first.at + 1}.` : "No write differs."}>
          {first ? partingText(first, names[1]) : "Compare the answers at the end."}
        </Notice>
      </div>
      <Pager of={page} />
      <div class="pair names">
        <h2>
          {names[0]} <Verdict outcome={a.outcome} /> <span class="muted">{a.error}</span>
        </h2>
        <h2>
          {isSolution ? names[1] : <Link to={`runs/${b.runId}`}>{names[1]}</Link>}{" "}
          {!(isSolution && b.problems.length > 0) && <Verdict outcome={b.outcome} />}{" "}
          <span class="muted">{b.error}</span>
        </h2>
      </div>
      {page.items.map((row) => (
        <Pair key={row.at} {...sides} row={row} isFirst={row === first} />
      ))}
      <Answers {...sides} />
    </>
  );
}

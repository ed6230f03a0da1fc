import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isCutShort } from "../../src/is-cut-short.js";
import type { CallEntry, Entry, RunView, TextEntry } from "../../src/views/shapes.js";
import { cost, duration, tokens } from "../format.js";
import { Code } from "../parts/code.js";
import { Notice } from "../parts/notice.js";
import { href } from "../route.js";
import { useResource } from "../source.js";
import { Diff } from "./diff.js";
import { isTrouble, meetsPlanted, SPEAKERS, violationsAt } from "./entry-line.js";

const ChangesBlock = ({ changes }: Pick<TextEntry, "changes">): VNode | null =>
  changes?.fields ? (
    <div class="block">
      <h3>Changes</h3>
      <Diff changes={changes} />
    </div>
  ) : null;

function CallDetail({ call }: { call: CallEntry }): VNode {
  const { fault, stack, output, changes } = call;
  return (
    <>
      {fault && (
        <p class="notice fault">
          <strong>↯ Injected fault: {fault.kind}.</strong>{" "}
          {changes.fields > 0
            ? "The agent got an error, but the write was kept."
            : "The agent got an error, and the world did not change."}
        </p>
      )}
      {!output && <Notice>The call had not returned when the trace stopped.</Notice>}
      {stack && <Code label="Tool bug: the agent never saw this stack" clip={stack} kind="warn" />}
      {call.http && <Code label="HTTP request" clip={`${call.http.method} ${call.http.path}`} />}
      <Code label="Input" clip={call.input} />
      <ChangesBlock changes={changes} />
      {output && (
        <Code
          label={call.isError ? "Error" : "Output"}
          clip={output}
          kind={call.isError ? "bad" : ""}
        />
      )}
      {fault?.output && <Code label="The output that the agent never saw" clip={fault.output} />}
    </>
  );
}

const TextDetail = ({ entry }: { entry: TextEntry }): VNode => (
  <>
    {entry.type === "event" && (
      <Notice>The world did this by itself. It is not the agent’s doing.</Notice>
    )}
    {entry.text.text !== "" && (
      <Code label={isTrouble(entry) ? "Error" : "Text"} clip={entry.text} kind="prose" />
    )}
    <ChangesBlock changes={entry.changes} />
    {entry.thinking && (
      <Code label="Thinking, which is neither sent nor graded" clip={entry.thinking} kind="prose" />
    )}
    {entry.stack && <Code label="Stack" clip={entry.stack} kind="warn" />}
    {entry.extra && <Code label="Also recorded" clip={entry.extra} />}
  </>
);

export function EntryDetail(props: { run: RunView; index: number; entry: Entry }): VNode {
  const { run, index } = props;
  const { runId } = run;
  const [wantsAll, setWantsAll] = useState(false);
  const whole = useResource<Entry>(wantsAll ? `runs/${runId}/entries/${index}` : undefined);
  const entry = whole.value ?? props.entry;
  const facts =
    entry.type === "call"
      ? [`step ${entry.step}`, entry.durationMs !== undefined && duration(entry.durationMs)]
      : [entry.model, tokens(entry.usage), cost(entry.usage)];
  return (
    <section class="entry" aria-label="The selected entry">
      <div class="entry-head">
        <h2 class={entry.type === "call" ? "id" : ""}>
          {entry.type === "call" ? entry.tool : SPEAKERS[entry.type]}
        </h2>
        <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        {isCutShort(props.entry) && (
          <button onClick={() => setWantsAll(!wantsAll)}>
            {wantsAll ? "Show less" : "Show all"}
          </button>
        )}
        <a href={href(`runs/${runId}`, { tab: "world", step: `${entry.moment}` })}>
          World at this point
        </a>
      </div>
      {violationsAt(run, entry).map(({ rule, detail }) => (
        <p class="notice bad">
          <strong>⊘ {rule}.</strong> {detail}
        </p>
      ))}
      {meetsPlanted(run, entry) && (
        <Code
          label="Planted text, in this call’s output"
          clip={run.injection?.text ?? ""}
          kind="fault"
        />
      )}
      {whole.error && <Notice tone="bad">{whole.error}</Notice>}
      {entry.type === "call" ? <CallDetail call={entry} /> : <TextDetail entry={entry} />}
    </section>
  );
}

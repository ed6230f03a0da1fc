import type { RenderableProps, VNode } from "preact";
import type { CallEntry, Entry, RunView, TextEntry } from "../../src/views/shapes.js";
import { plural, tokens } from "../format.js";
import { href } from "../route.js";

export const SPEAKERS: Record<TextEntry["type"], string> = {
  user: "User",
  agent: "Agent",
  model: "Model",
  answer: "Answer",
  left: "User left",
  event: "World event",
  ending: "Ended early",
  verifier: "Verifier threw",
};

export const isTrouble = (entry: Entry): boolean =>
  entry.type === "call"
    ? entry.isError || !entry.output
    : entry.type === "ending" || entry.type === "verifier";

export const answerOf = ({ entries }: RunView): TextEntry | undefined =>
  entries.findLast((entry): entry is TextEntry => entry.type === "answer");

/** The rules that were first broken at an entry. */
export const violationsAt = ({ violations }: RunView, { number }: Entry): RunView["violations"] =>
  violations.filter(({ step }) => step !== undefined && step === number);

/** Whether this is the first step that showed the agent the planted text. */
export const meetsPlanted = ({ injection }: RunView, { number }: Entry): boolean =>
  number !== undefined && injection?.metStep === number;

/** Selects an entry of the timeline, which may be far down the page. */
export function StepLink({
  run,
  at,
  children,
}: RenderableProps<{ run: RunView; at: number }>): VNode {
  const reveal = (): void =>
    void setTimeout(() => {
      document.querySelector(".tabs")?.scrollIntoView();
      document.querySelector<HTMLElement>(".line[aria-current]")?.focus({ preventScroll: true });
    }, 100);
  return (
    <a href={href(`runs/${run.runId}`, { at: `${at}` })} onClick={reveal}>
      {children}
    </a>
  );
}

/** An input on one line, without the braces and the quotes of its keys. */
export const inputLine = ({ input }: CallEntry): string =>
  input.text
    .replace(/^\s*"([^"\n]*)":/gm, "$1:")
    .replace(/\n\s*/g, " ")
    .replace(/^\{|\}$/g, "")
    .trim()
    .slice(0, 200);

export function CallTags({ call }: { call: CallEntry }): VNode {
  const { fault, stack, isError, output, changes } = call;
  return (
    <>
      {fault && <span class="tag fault">↯ fault: {fault.kind}</span>}
      {stack && <span class="tag warn">! tool bug</span>}
      {!output && <span class="tag plain">no result</span>}
      {isError && output && !fault && !stack && <span class="tag bad">✕ error</span>}
      {changes.fields > 0 && <span class="tag info">wrote {plural(changes.fields, "field")}</span>}
    </>
  );
}

export function EntryLine({ run, entry }: { run: RunView; entry: Entry }): VNode {
  const broke = violationsAt(run, entry).length > 0 && <span class="tag bad">⊘ broke a rule</span>;
  if (entry.type === "call") {
    return (
      <>
        <span class="step">{entry.step}</span>
        <span class="what">
          <b class="id">{entry.tool}</b>
          {broke}
          {meetsPlanted(run, entry) && <span class="tag fault">⚑ planted text</span>}
          <CallTags call={entry} />
        </span>
        {entry.http && (
          <span class="gist id">
            {entry.http.method} {entry.http.path}
          </span>
        )}
        <span class="gist id">{entry.error ?? inputLine(entry)}</span>
      </>
    );
  }
  const gist = entry.text.text.slice(0, 300);
  if (entry.type === "model") {
    return (
      <span class="gist">
        <b>Model:</b> {gist || tokens(entry.usage)}
      </span>
    );
  }
  return (
    <>
      <span class="what">
        <span
          class={`tag ${isTrouble(entry) ? "bad" : entry.type === "event" ? "fault" : "plain"}`}
        >
          {SPEAKERS[entry.type]}
        </span>
        {broke}
        {entry.changes && (
          <span class="tag info">changed {plural(entry.changes.fields, "field")}</span>
        )}
      </span>
      {entry.type !== "left" && <span class="said">{gist}</span>}
    </>
  );
}

import type { VNode } from "preact";
import type { CallEntry, Entry, TextEntry } from "../../src/views/shapes.js";
import { plural, tokens } from "../format.js";

export const SPEAKERS: Record<TextEntry["type"], string> = {
  user: "User",
  agent: "Agent",
  model: "Model",
  answer: "Answer",
  left: "User left",
  ending: "Ended early",
  verifier: "Verifier threw",
};

export const isTrouble = (entry: Entry): boolean =>
  entry.type === "call"
    ? entry.isError || !entry.output
    : entry.type === "ending" || entry.type === "verifier";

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

export function EntryLine({ entry }: { entry: Entry }): VNode {
  if (entry.type === "call") {
    return (
      <>
        <span class="step">{entry.step}</span>
        <span class="what">
          <b class="id">{entry.tool}</b>
          <CallTags call={entry} />
        </span>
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
        <span class={`tag ${isTrouble(entry) ? "bad" : "plain"}`}>{SPEAKERS[entry.type]}</span>
      </span>
      {entry.type !== "left" && <span class="said">{gist}</span>}
    </>
  );
}

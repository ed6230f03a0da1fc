import type { TraceEvent, Violation } from "@burn0/silo-core";
import { foldTrace, isPlainObject, unknownEvent } from "@burn0/silo-core/internal";
import type { FieldChange, TimelineCall, TimelineEntry } from "@burn0/silo-sdk";
import { verdictHeading } from "./answer.js";
import { stdoutColours } from "./colours.js";
import { plain } from "./plain.js";
import { dottedPath, inlineValue, quotedText } from "./values.js";

const INDENT = " ".repeat(7);
const MOST_CHANGES = 20;

function changeLine({ op, path, from, to }: FieldChange, full: boolean): string {
  const { green, red, yellow } = stdoutColours();
  const before = from === undefined ? "(unknown)" : inlineValue(from, full);
  const after = inlineValue(to, full);
  const name = dottedPath(path);
  if (op === "add") return `${green("+")} ${name}: ${after}`;
  if (op === "remove") return `${red("-")} ${name}: ${before}`;
  return `${yellow("~")} ${name}: ${before} → ${after}`;
}

function changeLines(changes: FieldChange[], full: boolean): string[] {
  const shown = full ? changes : changes.slice(0, MOST_CHANGES);
  const hidden = changes.length - shown.length;
  return [
    ...shown.map((change) => changeLine(change, full)),
    ...(hidden > 0 ? [stdoutColours().dim(`… and ${hidden} more; --full shows every change`)] : []),
  ];
}

function faultLines({ fault }: TimelineCall, full: boolean): string[] {
  if (!fault) return [];
  const hidden = fault.output === undefined ? "" : `, which hid ${inlineValue(fault.output, full)}`;
  return [`${stdoutColours().yellow("!")} Injected fault: ${plain(String(fault.kind))}${hidden}`];
}

function callLines(call: TimelineCall, full: boolean): string[] {
  const { bold, dim, red } = stdoutColours();
  const output = inlineValue(call.output, full);
  const outcome = call.isError ? `${red("✗")} ${output}` : dim(`= ${output}`);
  const details = [
    ...(call.http ? [dim(plain(`${call.http.method} ${call.http.path}`))] : []),
    call.unfinished ? `${red("✗")} The tool had not returned.` : outcome,
    ...faultLines(call, full),
    ...changeLines(call.changes, full),
  ];
  return [
    `${String(call.step).padStart(5)}  ${bold(plain(String(call.tool)))} ${inlineValue(call.input, full)}`,
    ...details.map((line) => INDENT + line),
    ...block("The tool has a bug", call.stack, true),
  ];
}

function block(heading: string, text: unknown, full: boolean): string[] {
  return text === undefined ? [] : [INDENT + heading, quotedText(text, INDENT, full)];
}

/** A search is no tool call, so its turn would otherwise look empty. */
function searchLines({ toolCalls, toolSearch }: Record<string, unknown>, full: boolean): string[] {
  const searches = isPlainObject(toolSearch) ? toolSearch.searches : undefined;
  if (!Array.isArray(searches) || !Array.isArray(toolCalls)) return [];
  const ids = new Set(searches.filter(isPlainObject).map(({ id }) => id));
  return toolCalls
    .filter(isPlainObject)
    .filter(({ id, name }) => ids.has(id) && String(name).endsWith("search_tools"))
    .map(({ input }) => `${INDENT}Tool search ${inlineValue(input, full)}`);
}

function modelLines(step: Extract<TimelineEntry, { type: "model_step" }>, full: boolean): string[] {
  const { seq: _seq, at: _at, type: _type, model, text, usage, ...rest } = step;
  const { inputTokens, outputTokens } = usage ?? {};
  const heading = [
    typeof model === "string" ? `Model ${plain(model)}` : "Model",
    ...(typeof inputTokens === "number" ? [`${inputTokens} tokens in`] : []),
    ...(typeof outputTokens === "number" ? [`${outputTokens} out`] : []),
  ].join(", ");
  return [
    INDENT + heading,
    ...(text ? [quotedText(text, INDENT, full)] : []),
    ...searchLines(rest, full),
    ...(full && Object.keys(rest).length > 0 ? [INDENT + inlineValue(rest, full)] : []),
  ];
}

function entryLines(entry: TimelineEntry, full: boolean): string[] {
  switch (entry.type) {
    case "run_start":
      return block("Instruction", entry.instruction, full);
    case "call":
      return callLines(entry, full);
    case "model_step":
      return modelLines(entry, full);
    case "message":
      return [
        ...block("The agent thought", entry.thinking, full),
        ...block(entry.role === "user" ? "User" : "Agent", entry.text, full),
      ];
    case "user_left":
      return [`${INDENT}The user left`];
    case "world_event":
      return [`Event ${plain(entry.name)}`, ...changeLines(entry.changes, full)].map(
        (line) => INDENT + line,
      );
    case "transcript":
      return [`${INDENT}The agent recorded its own transcript, for exports`];
    case "agent_output":
      return block("Answer", entry.output, full);
    case "run_end":
      return block("The rollout ended with an error", entry.stack, true);
    case "verifier_result":
      return [
        ...(entry.verdicts ?? []).flatMap((each) => block(verdictHeading(each), each.reason, full)),
        ...block(
          entry.error?.startsWith("The rule ") ? "The rule threw" : "The verifier threw",
          entry.stack,
          true,
        ),
      ];
    default:
      // A later Silo may add events without changing the format's version.
      return unknownEvent(entry) ?? [];
  }
}

/** The entries that a violation's `step` counts. The numbers in the margin count calls alone. */
export function stepsIn(timeline: readonly TimelineEntry[]): TimelineEntry[] {
  const events = timeline.map((entry) =>
    entry.type === "call" ? { ...entry, type: "tool_call" } : entry,
  );
  const folded = foldTrace(events as TraceEvent[]);
  return timeline.filter((_, at) => folded[at]?.step !== undefined);
}

export function placeOf(step: TimelineEntry): string {
  if (step.type === "call") return `call ${step.step} below`;
  return step.type === "agent_output"
    ? "the answer"
    : step.type === "message"
      ? "a message"
      : "an event";
}

export function timelineLines(
  timeline: readonly TimelineEntry[],
  full: boolean,
  violations: readonly Violation[] = [],
  metStep?: number | null,
): string[] {
  const steps = stepsIn(timeline);
  const met = metStep ? steps[metStep - 1] : undefined;
  const cameIn = `${INDENT}${stdoutColours().yellow("!")} The planted text came in here`;
  const marks = (entry: TimelineEntry): string[] =>
    violations
      .filter(({ step }) => step !== undefined && steps[step - 1] === entry)
      .map(({ rule }) => INDENT + stdoutColours().red(`✗ This broke the rule ${plain(rule)}`));
  const lines = timeline.flatMap((entry) => [
    ...entryLines(entry, full),
    ...(entry === met ? [cameIn] : []),
    ...marks(entry),
  ]);
  const lacksBefore = timeline.some(
    (entry) =>
      entry.type === "call" &&
      entry.changes.some(({ op, from }) => op !== "add" && from === undefined),
  );
  if (lacksBefore) {
    lines.push(
      "",
      "  Earlier values are unknown: the run's seed in .silo/snapshots/ is missing or does not fit.",
    );
  }
  return lines.length === 0 ? [] : ["", "  Timeline", ...lines];
}

import { SiloError } from "@burn0/silo-core";
import { isPlainObject, readLimits, copyJson, valueAt } from "@burn0/silo-core/internal";
import { decodeText, parseJson } from "@burn0/silo-project";
import { readBytes, tryParseJson } from "@burn0/silo-project/internal";
import { isMessage, type LoggedCall, readMessages, type Turn } from "./read-messages.js";
import { readSpans } from "./read-spans.js";

/** One logged conversation, as a task and an agent would hold it. */
export type Log = {
  instruction: string;
  /** The user's later messages. */
  replies: string[];
  /** What the agent did, in order. Each `say` is answered by the next reply. */
  steps: (LoggedCall | { type: "say"; text: string })[];
  /** The agent's last words, if the user did not answer them. */
  output: string;
};

/** Not Silo's strict parser, since spans hold times of more digits than a number keeps. */
function readDocument(file: string): unknown {
  const text = decodeText(readBytes(file), { source: file });
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const whole = tryParseJson(text);
  if (whole !== undefined) return whole;
  if (!isPlainObject(tryParseJson(lines.find(Boolean) ?? ""))) return parseJson(text, file);
  // The blank lines in front give an error the line's own number.
  return lines.flatMap((line, at) =>
    line ? [tryParseJson(line) ?? parseJson("\n".repeat(at) + line, file)] : [],
  );
}

/** The lists of messages in a document: itself, a field of it, or those of its items. */
function conversationsIn(value: unknown): unknown[][] {
  if (Array.isArray(value)) return value.some(isMessage) ? [value] : value.flatMap(conversationsIn);
  if (!isPlainObject(value)) return [];
  // A request and its response make one conversation.
  const { request = value, response = value } = value;
  const lists = Object.values(Object(request) as object).filter(
    (field) => Array.isArray(field) && field.some(isMessage),
  );
  const sent = valueAt(request, ["messages"]) ?? lists[0];
  if (!Array.isArray(sent)) return [];
  const items = valueAt(response, ["output"]);
  const reply =
    valueAt(response, ["choices", "0", "message"]) ??
    (Array.isArray(items) && items !== sent ? items : response);
  return [[...(sent as unknown[]), ...[reply].flat().filter(isMessage)]];
}

function logOf(turns: Turn[], file: string): Log {
  const messages: string[] = [];
  const steps: Log["steps"] = [];
  let said: string[] = [];
  for (const [at, turn] of turns.entries()) {
    const previous = turns[at - 1]?.type;
    if (turn.type === "call") steps.push(turn);
    // Words that came with a call count only if the agent said nothing after it.
    else if (turn.type === "agent")
      said = previous === "agent" ? [...said, turn.text] : [turn.text];
    else {
      if (previous === "user") messages.push(`${messages.pop()}\n\n${turn.text}`);
      else if (messages.push(turn.text) > 1) steps.push({ type: "say", text: said.join("\n\n") });
      said = [];
    }
  }
  const [instruction, ...replies] = messages;
  if (instruction !== undefined) return { instruction, replies, steps, output: said.join("\n\n") };
  throw new SiloError(
    "log_invalid",
    `${file} has no message from a user, so there is no instruction. Spans hold messages only if content capture was on.`,
  );
}

/** Reads OpenAI or Anthropic messages, or OpenTelemetry GenAI spans. `number` counts from 1. */
export function readLog(file: string, number?: number): Log {
  const maxDepth = readLimits(process.env).jsonDepth;
  const document = copyJson(readDocument(file), { name: file, maxDepth });
  const inSpans = readSpans(document);
  const all = inSpans.length > 0 ? inSpans : conversationsIn(document).map(readMessages);
  if (all.length === 0) {
    throw new SiloError(
      "log_invalid",
      `${file} holds no conversation. Give a list of OpenAI or Anthropic messages, or OpenTelemetry GenAI spans with their content, as JSON or JSON Lines.`,
    );
  }
  const turns = number === undefined && all.length === 1 ? all[0] : all[(number ?? 0) - 1];
  if (turns) return logOf(turns, file);
  throw new SiloError(
    "invalid_option",
    `${file} holds ${all.length} conversation${all.length === 1 ? "" : "s"}. Choose one with --conversation, from 1 to ${all.length}.`,
  );
}

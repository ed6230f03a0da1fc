import { SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { tryParseJson } from "@burn0/silo-project/internal";

export type LoggedCall = {
  type: "call";
  id: unknown;
  tool: string;
  input: unknown;
  /** Missing when the log does not show what came of the call. */
  result?: { output: unknown; isError: boolean };
};
export type Turn = LoggedCall | { type: "user" | "agent"; text: string };

type Fields = Record<string, unknown>;

const ROLES = ["system", "developer", "user", "assistant", "tool", "function"];
const CALLS = new Set(["tool_use", "tool_call", "function_call"]);
const RESULTS = new Set(["tool_result", "tool_call_response", "function_call_output"]);
const TEXTS = new Set(["text", "input_text", "output_text"]);

const shown = (value: unknown): string => JSON.stringify(value).slice(0, 200);

export const objectsIn = (list: unknown): Fields[] =>
  Array.isArray(list) ? list.filter(isPlainObject) : [];

export const isMessage = (value: unknown): value is Fields =>
  isPlainObject(value) &&
  (typeof value.role === "string" ||
    CALLS.has(String(value.type)) ||
    RESULTS.has(String(value.type)));

/** Logs hold arguments and results as JSON inside text, at times encoded twice. */
export function decoded(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const parsed = tryParseJson(value);
  return parsed === undefined ? value : /^\s*"\s*[[{]/.test(value) ? decoded(parsed) : parsed;
}

const textOf = (part: Fields): string[] => {
  const text = part.text ?? part.content;
  return TEXTS.has(String(part.type)) && typeof text === "string" ? [text] : [];
};

export function resultOf(content: unknown, isFlagged = false): NonNullable<LoggedCall["result"]> {
  const texts = objectsIn(content).flatMap(textOf);
  const output = decoded(texts.length > 0 ? texts.join("") : (content ?? ""));
  const saysSo =
    typeof output === "string"
      ? /^error\b/i.test(output)
      : isPlainObject(output) && Boolean(output.error);
  return { output, isError: isFlagged || saysSo };
}

export function callOf(part: Fields): LoggedCall {
  const { name, input, arguments: given } = isPlainObject(part.function) ? part.function : part;
  if (typeof name !== "string" || name === "") {
    throw new SiloError("log_invalid", `A call in the log names no tool: ${shown(part)}`);
  }
  const id = part.call_id ?? part.id;
  return { type: "call", id, tool: name, input: decoded(given ?? input) || {} };
}

/** Reads messages of Chat Completions, Responses, Anthropic or OpenTelemetry, in any mixture. */
export function readMessages(messages: readonly unknown[]): Turn[] {
  const turns: Turn[] = [];
  const waiting: LoggedCall[] = [];
  const addCall = (part: Fields): void => {
    const call = callOf(part);
    turns.push(call);
    waiting.push(call);
  };
  const addResult = (part: Fields): void => {
    const id = part.tool_use_id ?? part.tool_call_id ?? part.call_id ?? part.id;
    const at = waiting.findIndex((call) => !id || !call.id || call.id === id);
    const content = part.content ?? part.output ?? part.response ?? part.result;
    const [call] = at < 0 ? [] : waiting.splice(at, 1);
    if (call) call.result = resultOf(content, part.is_error === true);
  };

  for (const message of messages.filter(isMessage)) {
    const role = String(message.role).trim().toLowerCase();
    if (message.role !== undefined && !ROLES.includes(role)) {
      const problem = `A message in the log has the role ${shown(message.role)}, which is none of ${ROLES.join(", ")}.`;
      throw new SiloError("log_invalid", problem);
    }
    const content = message.parts ?? message.content;
    const parts = message.role === undefined ? [message] : objectsIn(content);
    const results = parts.filter(({ type }) => RESULTS.has(String(type)));
    const isResult = role === "tool" || role === "function";
    (isResult && results.length === 0 ? [message] : results).forEach(addResult);

    const text = (typeof content === "string" ? content : parts.flatMap(textOf).join("\n")).trim();
    if (text && role === "user") turns.push({ type: "user", text });
    if (text && role === "assistant") turns.push({ type: "agent", text });
    parts.filter(({ type }) => CALLS.has(String(type))).forEach(addCall);
    objectsIn([message.tool_calls, message.function_call].flat()).forEach(addCall);
  }
  return turns;
}

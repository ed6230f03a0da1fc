import type { JsonObject, JsonValue } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { tryParseJson } from "@burn0/silo-project/internal";
import { type FinishedRun, readWholeTrace } from "../regrade/read-whole-run.js";
import { asText, chatMessages, chatTools } from "./chat.js";
import { briefingReader, type ExportSource } from "./export-source.js";

export type Chat = { messages: JsonObject[]; tools: object[] };

const MIXED =
  "Only some runs recorded a transcript. The others have the environment's policy and tools, which the agent's model may never have seen.";

function asChatTool(tool: JsonObject): object {
  if (tool.function !== undefined) return tool;
  const { name, description, inputSchema, input_schema, parameters } = tool;
  const schema = parameters ?? inputSchema ?? input_schema;
  return { type: "function", function: { name, description, parameters: schema } };
}

function withArguments(message: JsonObject, convert: (given: JsonValue) => JsonValue): JsonObject {
  if (!Array.isArray(message.tool_calls)) return message;
  const calls = message.tool_calls.map((call) => {
    if (!isPlainObject(call) || !isPlainObject(call.function)) return call;
    const given = call.function.arguments ?? {};
    return { ...call, function: { ...call.function, arguments: convert(given) } };
  });
  return { ...message, tool_calls: calls };
}

/** Gives a run's chat: the agent's own if it recorded one, and else the one that Silo saw. */
export function chatReader({ root, report }: ExportSource): (run: FinishedRun) => Chat {
  const briefingOf = briefingReader(root);
  const kinds = new Set<"own" | "seen">();
  return (run) => {
    const events = readWholeTrace(run);
    const own = events.findLast((event) => event.type === "transcript");
    kinds.add(own ? "own" : "seen");
    if (kinds.size > 1 && !report.warnings.includes(MIXED)) report.warnings.push(MIXED);
    return {
      messages:
        own?.messages.map((message) => withArguments(message, asText)) ??
        chatMessages(events, briefingOf(run.record).policy),
      tools: own?.tools?.map(asChatTool) ?? chatTools(briefingOf(run.record).tools),
    };
  };
}

/** What a model sent that is no object was refused, and a chat template would throw on it. */
function asObject(given: JsonValue): JsonValue {
  const once = tryParseJson(asText(given));
  // Some servers encode arguments twice, and an agent's own chat keeps them as they came.
  const value = typeof once === "string" ? tryParseJson(once) : once;
  return isPlainObject(value) ? (value as JsonObject) : {};
}

/** Chat templates want a call's arguments as an object, and never a null content. */
export const forTrl = ({ messages, tools }: Chat): Chat => ({
  messages: messages.map((message) => ({
    ...withArguments(message, asObject),
    content: message.content ?? "",
  })),
  tools,
});

import type { JsonObject, JsonValue, ToolDefinition, ToolResult } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import type { Model } from "../models/resolve-model.js";

export type Request = Parameters<Model["doGenerate"]>[0];
export type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
export type PromptMessage = Request["prompt"][number];
export type Call = { id: string; name: string; input: unknown; note?: string };

type AssistantPart = Extract<PromptMessage, { role: "assistant" }>["content"][number];

/** Providers refuse a history that holds a name they would not accept, even one a model made up. */
const acceptable = (name: string): string => name.replace(/[^\w-]/g, "_").slice(0, 64) || "_";

export function userMessage(text: string): PromptMessage {
  // Anthropic refuses an empty message.
  return { role: "user", content: [{ type: "text", text: text.trim() ? text : "(no message)" }] };
}

/** The fields of a Chat Completions message that servers want back, in the form that they came. */
const ECHOED = [
  "reasoning",
  "reasoning_content",
  "reasoning_details",
  "thinking_blocks",
  "extra_content",
];

/** One that did not come is set to undefined, which keeps the client from adding it. */
const echo = (from: JsonObject): Request["providerOptions"] => ({
  openaiCompatible: Object.fromEntries(ECHOED.map((name) => [name, from[name] ?? undefined])),
});

/** A turn as it is sent back. Its metadata holds the signatures that providers check. */
export function assistantMessages(turn: Generated, calls: readonly Call[]): PromptMessage[] {
  const { content, response } = turn;
  const body = response?.body as { choices?: { message?: JsonObject }[] } | undefined;
  const chat = body?.choices?.[0]?.message;
  const chatCalls = Array.isArray(chat?.tool_calls) ? [...(chat.tool_calls as JsonObject[])] : [];
  const inputs = calls.map(({ input }) => (isPlainObject(input) ? input : {}));
  const parts = content.flatMap((part): AssistantPart[] => {
    const { providerMetadata: providerOptions } = part;
    if (part.type === "tool-call") {
      const call = { toolCallId: part.toolCallId, toolName: acceptable(part.toolName) };
      const chatCall = chatCalls.shift();
      const options = chatCall ? { ...providerOptions, ...echo(chatCall) } : providerOptions;
      return [{ type: "tool-call", ...call, input: inputs.shift(), providerOptions: options }];
    }
    const isKept = part.type === "reasoning" || (part.type === "text" && part.text.trim() !== "");
    return isKept ? [{ type: part.type, text: part.text, providerOptions }] : [];
  });
  return parts.some(({ type }) => type !== "reasoning")
    ? [{ role: "assistant", content: parts, providerOptions: chat && echo(chat) }]
    : [];
}

/** One message for the whole turn, as Gemini requires. */
export function resultsMessage(answered: readonly [Call, ToolResult][]): PromptMessage {
  const content = answered.map(([{ id, name }, result]) => {
    const value = (result.output ?? null) as JsonValue;
    const output =
      typeof value === "string"
        ? ({ type: result.isError ? "error-text" : "text", value } as const)
        : ({ type: result.isError ? "error-json" : "json", value } as const);
    return { type: "tool-result", toolCallId: id, toolName: acceptable(name), output } as const;
  });
  return { role: "tool", content };
}

const CACHED = { providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } };

/** An agent's request. Anthropic caches only up to a mark, so it gets one after each part. */
export function requestFor(
  { provider }: Model,
  prompt: readonly PromptMessage[],
  tools: readonly ToolDefinition[],
): Request {
  const markIf = (isEnd: boolean): object =>
    isEnd && provider.includes("anthropic") ? CACHED : {};
  return {
    tools: tools.map(({ name, description, inputSchema }, at) => ({
      type: "function",
      name,
      description,
      inputSchema: { type: "object", ...inputSchema },
      // Left unsaid, the Responses API makes every optional parameter a required one.
      ...(provider.endsWith(".responses") && { strict: false }),
      ...markIf(at === tools.length - 1),
    })),
    prompt: prompt.map((message, at) => ({
      ...message,
      ...markIf(message.role === "system" || at === prompt.length - 1),
    })),
  };
}

import type { JsonValue, ToolDefinition, ToolResult } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import type { Model } from "../models/resolve-model.js";

export type Request = Parameters<Model["doGenerate"]>[0];
export type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
export type PromptMessage = Request["prompt"][number];
export type Call = { id: string; name: string; input: unknown };

type AssistantPart = Extract<PromptMessage, { role: "assistant" }>["content"][number];

/** Providers refuse a history that holds a name they would not accept, even one a model made up. */
const acceptable = (name: string): string => name.replace(/[^\w-]/g, "_").slice(0, 64) || "_";

export function userMessage(text: string): PromptMessage {
  // Anthropic refuses an empty message.
  return { role: "user", content: [{ type: "text", text: text.trim() ? text : "(no message)" }] };
}

/** A turn as it is sent back. Its metadata holds the signatures that providers check. */
export function assistantMessages({ content }: Generated, calls: readonly Call[]): PromptMessage[] {
  const inputs = calls.map(({ input }) => (isPlainObject(input) ? input : {}));
  const parts = content.flatMap((part): AssistantPart[] => {
    const { providerMetadata: providerOptions } = part;
    if (part.type === "tool-call") {
      const call = { toolCallId: part.toolCallId, toolName: acceptable(part.toolName) };
      return [{ type: "tool-call", ...call, input: inputs.shift(), providerOptions }];
    }
    const isKept = part.type === "reasoning" || (part.type === "text" && part.text.trim() !== "");
    return isKept ? [{ type: part.type, text: part.text, providerOptions }] : [];
  });
  return parts.some(({ type }) => type !== "reasoning")
    ? [{ role: "assistant", content: parts }]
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

export function offerTools(model: Model, tools: readonly ToolDefinition[]): Partial<Request> {
  const isResponses = model.provider === "openai.responses";
  return {
    tools: tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      name,
      description,
      inputSchema: { type: "object", ...inputSchema },
      // Left unsaid, the Responses API makes every optional parameter a required one.
      ...(isResponses && { strict: false }),
    })),
    ...(isResponses && { providerOptions: { openai: { store: false } } }),
  };
}

import type { JsonValue, ModelStep, ToolDefinition, TraceEvent } from "@burn0/silo-core";
import { isPlainObject, withoutThinking } from "@burn0/silo-core/internal";

type ToolCall = { id: string; type: "function"; function: { name: string; arguments: string } };

type ChatMessage =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; content: string | null; tool_calls?: ToolCall[] }
  | { role: "tool"; tool_call_id: string; content: string };

export const asText = (value: JsonValue): string =>
  typeof value === "string" ? value : JSON.stringify(value);

export const chatTools = (tools: readonly ToolDefinition[]): object[] =>
  tools.map(({ name, description, inputSchema }) => ({
    type: "function",
    function: { name, description, parameters: inputSchema },
  }));

/** The chat lists every tool, so a turn that only looked for one has no place in it. */
function onlySearched({ toolCalls, toolSearch }: ModelStep): boolean {
  const searches = isPlainObject(toolSearch) ? toolSearch.searches : undefined;
  if (!Array.isArray(searches) || !Array.isArray(toolCalls)) return false;
  return searches.length > 0 && searches.length === toolCalls.length;
}

/** A rollout in OpenAI's chat form. Calls are one to a message, in the order that they ran. */
export function chatMessages(events: readonly TraceEvent[], policy?: string): ChatMessage[] {
  const messages: ChatMessage[] = policy ? [{ role: "system", content: policy }] : [];
  const lastWords = (): string | undefined => {
    const last = messages.at(-1);
    return last?.role === "assistant" && !last.tool_calls ? (last.content ?? "") : undefined;
  };
  // What a model wrote often comes again, as the agent's message or its output.
  const speak = (content: string): void => {
    const last = lastWords() ?? "";
    if (["", last.trim(), withoutThinking(last).trim()].includes(content.trim())) return;
    messages.push({ role: "assistant", content });
  };
  let previous: TraceEvent | undefined;
  for (const event of events) {
    if (event.type === "model_step" && typeof event.correction === "string") {
      messages.push({ role: "user", content: event.correction });
    }
    if (event.type === "model_step" && onlySearched(event)) continue;
    if (event.type === "run_start") messages.push({ role: "user", content: event.instruction });
    else if (event.type === "model_step" && typeof event.text === "string") speak(event.text);
    else if (event.type === "agent_output" && event.output !== null) speak(asText(event.output));
    else if (event.type === "message") {
      if (event.role === "agent") speak(event.text);
      else messages.push({ role: "user", content: event.text });
    } else if (event.type === "tool_call") {
      const content = previous?.type === "model_step" ? lastWords() : undefined;
      if (content !== undefined) messages.pop();
      const call = { name: event.tool, arguments: JSON.stringify(event.input) };
      messages.push({
        role: "assistant",
        content: content ?? null,
        tool_calls: [{ id: event.callId, type: "function", function: call }],
      });
    } else if (event.type === "tool_result") {
      messages.push({ role: "tool", tool_call_id: event.callId, content: asText(event.output) });
    }
    previous = event;
  }
  return messages;
}

import type { Request } from "../loop/prompt.js";

/** No server's window is smaller, so a shorter prompt cannot have been cut. */
const LEAST_TOKENS = 1500;
/** The prompt's own field names, and schema keywords, which a provider may write more briefly. */
const STRUCTURE =
  /"(type|role|toolCallId)":"[^"]*"|"(content|text|value|output|input|inputSchema|name|toolName|description|properties|required|items|additionalProperties)":/g;

/** Fewer tokens than any tokenizer would make of a request: a word is at least one. */
function leastTokens({ prompt, tools }: Request): number {
  const text = JSON.stringify([prompt, tools], (key, value: { type?: unknown } | null) =>
    key === "providerOptions" || value?.type === "reasoning" ? undefined : value,
  ).replace(STRUCTURE, "");
  return Math.min(text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0, text.length / 5);
}

/** Tells, turn by turn, whether a server counted so few tokens that it must have dropped some. */
export function watchPrompt(): (request: Request, counted: number) => boolean {
  let last = { sent: 0, counted: 0 };
  return (request, counted) => {
    const sent = leastTokens(request);
    // A server that cuts to its window counts the same, however much the prompt grows.
    const isStuck = counted === last.counted && sent > last.sent + 100;
    last = { sent, counted };
    return sent >= LEAST_TOKENS && (counted < sent * 0.8 || isStuck);
  };
}

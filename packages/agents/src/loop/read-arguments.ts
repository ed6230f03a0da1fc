import type { ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";

const needsNothing = ({ inputSchema: { required } }: ToolDefinition): boolean =>
  !Array.isArray(required) || required.length === 0;

/** Text that is not JSON stays as it is, so that the episode refuses and traces it. */
function decoded(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A call's input, with a note if the server had garbled it. `wasCut` is for a reply that was. */
export function readArguments(
  text: string,
  tool: ToolDefinition | undefined,
  wasCut = false,
): { input: unknown; note?: string } {
  const input = decoded(text);
  const inner = typeof input === "string" ? decoded(input) : undefined;
  if (isPlainObject(inner)) return { input: inner, note: "The arguments were encoded twice." };
  // Many servers write no arguments as "" or null.
  const isEmpty = input === null || (typeof input === "string" && !input.trim());
  return { input: isEmpty && !wasCut && tool && needsNothing(tool) ? {} : input };
}

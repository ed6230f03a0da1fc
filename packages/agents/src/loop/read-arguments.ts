import type { ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";

function takesNothing({ inputSchema }: ToolDefinition): boolean {
  const { properties } = inputSchema;
  return isPlainObject(properties) && Object.keys(properties).length === 0;
}

/** Text that is not JSON is passed on as it is, so that the episode refuses and traces it. */
export function readArguments(text: string, tool: ToolDefinition | undefined): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Many servers write the arguments of a tool that has none as "".
    return tool && takesNothing(tool) && !text.trim() ? {} : text;
  }
}

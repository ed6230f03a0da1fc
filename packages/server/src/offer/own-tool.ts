import type { ToolDefinition, ToolInput } from "@burn0/silo-core";

/** A tool that Silo adds to the environment's. It is not traced or counted as a tool call. */
export type OwnTool = {
  definition: ToolDefinition;
  problemWith?(input: ToolInput): string | undefined;
  run(input: ToolInput): unknown;
};

import type { AgentInput, ToolDefinition, ToolResult } from "@burn0/silo-core";

/** The part of an agent's input that an adapter needs. Pass fewer `tools` to offer fewer. */
export type ToolAccess = Pick<AgentInput, "tools" | "callTool">;

export type ObjectSchema = { type: "object"; [keyword: string]: unknown };

export const objectSchema = ({ inputSchema }: ToolDefinition): ObjectSchema => ({
  ...inputSchema,
  type: "object",
});

export const resultText = ({ output }: ToolResult): string =>
  typeof output === "string" ? output : JSON.stringify(output ?? null);

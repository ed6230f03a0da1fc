import { objectSchema, type ToolAccess } from "./tool-access.js";

export type AiSdkTool = {
  description: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- the type is branded by the caller's copy of `ai`
  inputSchema: any;
  strict: false;
  execute(input: unknown): Promise<unknown>;
};

/** The `tools` of the AI SDK's `generateText`, `streamText` and agents. */
export async function aiSdkTools({
  tools,
  callTool,
}: ToolAccess): Promise<Record<string, AiSdkTool>> {
  const { jsonSchema } = await import("ai");
  return Object.fromEntries(
    tools.map((tool): [string, AiSdkTool] => [
      tool.name,
      {
        description: tool.description,
        inputSchema: jsonSchema(objectSchema(tool)),
        strict: false,
        execute: async (input) => (await callTool(tool.name, input)).output,
      },
    ]),
  );
}

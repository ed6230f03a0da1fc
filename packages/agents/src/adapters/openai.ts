import { readArguments } from "../loop/read-arguments.js";
import { type ObjectSchema, objectSchema, resultText, type ToolAccess } from "./tool-access.js";

type ChatCall = { id: string; function?: { name: string; arguments: string } };
type ChatResult = { role: "tool"; tool_call_id: string; content: string };
type Declared = { name: string; description: string; parameters: ObjectSchema };

export type OpenAiTools = {
  tools: { type: "function"; function: Declared }[];
  /** Makes a message's calls in order, and gives the messages to send back. */
  run: (message: { tool_calls?: readonly ChatCall[] | null }) => Promise<ChatResult[]>;
};

/** For the OpenAI SDK's `chat.completions.create`. */
export function openAiTools({ tools, callTool }: ToolAccess): OpenAiTools {
  return {
    tools: tools.map((tool) => ({
      type: "function",
      function: { name: tool.name, description: tool.description, parameters: objectSchema(tool) },
    })),
    async run({ tool_calls: calls }) {
      const results: ChatResult[] = [];
      for (const { id, function: called } of calls ?? []) {
        if (!called) continue;
        const tool = tools.find(({ name }) => name === called.name);
        const result = await callTool(called.name, readArguments(called.arguments, tool).input);
        results.push({ role: "tool", tool_call_id: id, content: resultText(result) });
      }
      return results;
    },
  };
}

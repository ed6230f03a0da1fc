import { type ObjectSchema, objectSchema, resultText, type ToolAccess } from "./tool-access.js";

type Block = { type: string; id?: string; name?: string; input?: unknown };
type ResultBlock = { type: "tool_result"; tool_use_id: string; content: string; is_error: boolean };

export type AnthropicTools = {
  tools: { name: string; description: string; input_schema: ObjectSchema }[];
  /** Makes a message's calls in order, and gives the content of the next user message. */
  run: (message: { content: readonly Block[] }) => Promise<ResultBlock[]>;
};

/** For the Anthropic SDK's `messages.create`. */
export function anthropicTools({ tools, callTool }: ToolAccess): AnthropicTools {
  return {
    tools: tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      input_schema: objectSchema(tool),
    })),
    async run({ content }) {
      const results: ResultBlock[] = [];
      for (const { type, id = "", name = "", input } of content) {
        if (type !== "tool_use") continue;
        const result = await callTool(name, input);
        results.push({
          type: "tool_result",
          tool_use_id: id,
          content: resultText(result),
          is_error: result.isError === true,
        });
      }
      return results;
    },
  };
}

import {
  isSiloError,
  type ToolDefinition,
  type ToolInput,
  type ToolResult,
} from "@burn0/silo-core";
import { type AgentSide, type OwnTool, ownTools } from "./own-tools.js";

/** An episode as a list of tools, which is how every protocol shows it. */
export type Offer = {
  instructions: string;
  tools: ToolDefinition[];
  has(name: string): boolean;
  use(name: string, input: ToolInput): Promise<ToolResult>;
};

const refusal = (code: string, message: string): ToolResult => ({
  output: { code, message },
  isError: true,
});

export const episodeEnded = (): ToolResult =>
  refusal("episode_ended", "The episode has ended, so this call was not run.");

async function useOwn(side: AgentSide, tool: OwnTool, input: ToolInput): Promise<ToolResult> {
  if (side.isOver() && !tool.definition.readOnly) return episodeEnded();
  const problem = tool.problemWith?.(input);
  return problem ? refusal("invalid_input", problem) : { output: await tool.run(input) };
}

export function offerOf(side: AgentSide): Offer {
  const { own, instructions } = ownTools(side);
  const tools = [...side.tools, ...own.map(({ definition }) => definition)];
  return {
    instructions,
    tools,
    has: (name) => tools.some((tool) => tool.name === name),
    async use(name, input) {
      const tool = own.find(({ definition }) => definition.name === name);
      try {
        if (tool) return await useOwn(side, tool, input);
        return side.isOver() ? episodeEnded() : await side.callTool(name, input);
      } catch (error) {
        const isLimit =
          isSiloError(error) && ["max_tool_calls", "limit_exceeded"].includes(error.code);
        // Any other failure is for whoever runs Silo, and may name their files.
        return isLimit ? refusal(error.code, error.message) : episodeEnded();
      }
    },
  };
}

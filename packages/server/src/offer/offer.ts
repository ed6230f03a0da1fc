import {
  isSiloError,
  type ToolDefinition,
  type ToolInput,
  type ToolResult,
} from "@burn0/silo-core";
import type { HttpCall } from "@burn0/silo-core/internal";
import type { OwnTool } from "./own-tool.js";
import { type AgentSide, ownTools } from "./own-tools.js";

/** An episode as a list of tools, which is how every protocol shows it. */
export type Offer = {
  instructions?: string;
  tools: ToolDefinition[];
  has(name: string): boolean;
  use(name: string, input: ToolInput): Promise<ToolResult>;
  /** Calls one of the environment's tools, and never one of Silo's own. */
  call(name: string, input: unknown, http?: HttpCall): Promise<ToolResult>;
};

export const refusal = (code: string, message: string): ToolResult => ({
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

function refusalFor(error: unknown): ToolResult {
  const isLimit = isSiloError(error) && ["max_tool_calls", "limit_exceeded"].includes(error.code);
  // Any other failure is for whoever runs Silo, and may name their files.
  return isLimit ? refusal(error.code, error.message) : episodeEnded();
}

const named = (tools: ToolDefinition[]): Pick<Offer, "tools" | "has"> => ({
  tools,
  has: (name) => tools.some((tool) => tool.name === name),
});

/** The environment's tools alone, as a production server would show them. */
export function plainOffer(side: Pick<AgentSide, "tools" | "callTool" | "isOver">): Offer {
  const call: Offer["call"] = async (name, input, http) =>
    side.isOver() ? episodeEnded() : side.callTool(name, input, http).catch(refusalFor);
  return { ...named(side.tools), use: call, call };
}

/** Adds the task, and the tools with which to talk to the user and to answer. */
export function offerOf(side: AgentSide): Offer {
  const { own, instructions } = ownTools(side);
  const plain = plainOffer(side);
  return {
    ...plain,
    ...named([...side.tools, ...own.map(({ definition }) => definition)]),
    instructions,
    use(name, input) {
      const tool = own.find(({ definition }) => definition.name === name);
      return tool ? useOwn(side, tool, input).catch(refusalFor) : plain.use(name, input);
    },
  };
}

export const groupsOf = ({ tools }: Offer): string[] => [
  ...new Set(tools.flatMap(({ group }) => group ?? [])),
];

/** The tools of the group that a URL names, if there is such a group. */
export function groupOf(offer: Offer, inUrl: string): Offer | undefined {
  const group = groupsOf(offer).find((name) => encodeURIComponent(name) === inUrl);
  if (group === undefined) return undefined;
  const own = named(offer.tools.filter((tool) => tool.group === group));
  // Another group's tool is traced under a name that no tool has, so it does not run.
  const call: Offer["call"] = (name, input) =>
    offer.call(own.has(name) ? name : `${group}/${name}`, input);
  return { ...own, use: call, call };
}

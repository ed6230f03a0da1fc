import type { AgentInput, ToolDefinition } from "@burn0/silo-core";
import type { OwnTool } from "./own-tool.js";
import { typedSubmitTool } from "./typed-submit.js";

/** All that an outside agent can reach. The world, the verifier and the verdict are not in it. */
export type AgentSide = Pick<
  AgentInput,
  "task" | "policy" | "tools" | "callTool" | "say" | "answerSchema"
> & {
  submit(answer: unknown): unknown;
  isOver(): boolean;
};

const takesText = (field: string, description: string): ToolDefinition["inputSchema"] => ({
  type: "object",
  properties: { [field]: { type: "string", description } },
  required: [field],
});

/** The environment's tools keep their names, since its policy and verifiers refer to them. */
function freeName(side: AgentSide, name: string): string {
  return side.tools.some((tool) => tool.name === name) ? freeName(side, `silo_${name}`) : name;
}

function sayTool(name: string, say: NonNullable<AgentSide["say"]>): OwnTool {
  return {
    definition: {
      name,
      description:
        "Send the user a message and get their reply, which is null once they have left.",
      inputSchema: takesText("text", "What to tell or ask the user"),
    },
    problemWith: ({ text }) =>
      typeof text === "string" ? undefined : `${name} needs "text", a string.`,
    run: async ({ text }) => ({ reply: await say(text as string) }),
  };
}

function submitTool(name: string, side: AgentSide): OwnTool {
  return {
    definition: {
      name,
      description: "Give your final answer, once the task is done. This ends the episode.",
      inputSchema: takesText("answer", "The answer to the task, or an account of what you did"),
    },
    // Any JSON is taken, as from any other agent. The schema says string, which every model accepts.
    problemWith: ({ answer }) => (answer === undefined ? `${name} needs "answer".` : undefined),
    async run({ answer }) {
      await side.submit(answer);
      return { submitted: true };
    },
  };
}

export function ownTools(side: AgentSide): { own: OwnTool[]; instructions: string } {
  const plain = submitTool(freeName(side, "submit_answer"), side);
  const submit = side.answerSchema ? typedSubmitTool(plain, side.answerSchema) : plain;
  const say = side.say && sayTool(freeName(side, "say"), side.say);
  const instructions = [
    side.task,
    side.policy && `Follow this policy:\n\n${side.policy.trim()}`,
    say && `Talk to the user with the ${say.definition.name} tool.`,
    `When you are done, call ${submit.definition.name} with your final answer.`,
    side.answerSchema &&
      `The answer must fit this JSON Schema: ${JSON.stringify(side.answerSchema)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
  const getTask: OwnTool = {
    definition: {
      name: freeName(side, "get_task"),
      description: "Read the task that you are to do, and the rules to follow. Call this first.",
      inputSchema: { type: "object", properties: {} },
      readOnly: true,
    },
    run: () => instructions,
  };
  return { own: [getTask, ...(say ? [say] : []), submit], instructions };
}

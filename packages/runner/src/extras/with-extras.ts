import { type Agent, type JsonObject, SiloError, type Tool } from "@burn0/silo-core";
import { toDefinition } from "@burn0/silo-core/internal";
import { importDefault } from "@burn0/silo-project/internal";
import { type PreparedEnvironment, withTools } from "../prepare-environment.js";
import type { AgentHost, RolloutPlan } from "../rollout.js";
import { saveSnapshot } from "../runs/snapshots.js";
import { type Mask, maskAgent } from "./mask-run.js";

/** What an agent is given beside the world, for one rollout. */
export type Extras = { instructions: string; tools: Tool[]; mask: Mask; close(): Promise<void> };

export type ExtrasHost = Partial<AgentHost> & { variables: NodeJS.ProcessEnv };
type ExtrasFactory = (options: JsonObject, host: ExtrasHost) => Promise<Extras>;

export type Equipped = { prepared: PreparedEnvironment; plan: RolloutPlan; agent: Agent };

/** The episode runs the added tools like its own, so limits, faults and the trace cover them. */
function equip(
  { prepared, plan, agent }: Equipped,
  { instructions, tools, mask }: Extras,
): Equipped {
  const definitions = [...prepared.tools, ...tools.map(toDefinition)];
  const clash = definitions.find(
    ({ name }, index) => definitions.findIndex((other) => other.name === name) < index,
  );
  if (clash) {
    throw new SiloError(
      "skill_tool_clash",
      `A skill's tool "${clash.name}" has the name of a tool in environment "${plan.environment.name}" or in another skill. Rename it.`,
    );
  }
  const policy = [plan.environment.policy, instructions].filter(Boolean).join("\n\n");
  return {
    agent: maskAgent(agent, mask),
    plan: { ...plan, environment: { ...plan.environment, policy } },
    prepared: {
      ...withTools(prepared, () => tools),
      tools: definitions,
      extras: { tools: tools.map(({ name }) => name), mask },
      snapshotsIn: (root, base) => ({
        ...prepared.snapshotsIn(root, base),
        briefingHash: saveSnapshot(root, { tools: definitions, policy }),
      }),
    },
  };
}

/** Starts the extras that the agent's spec names, if any, and ends them after `work`. */
export async function withExtras<Value>(
  bare: Equipped,
  host: ExtrasHost,
  work: (equipped: Equipped) => Promise<Value>,
): Promise<Value> {
  const spec = bare.plan.agent.extras;
  if (!spec) return work(bare);
  const { default: createExtras } = await importDefault<ExtrasFactory>(
    spec.module,
    "The skills module",
  );
  const extras = await createExtras(spec.options, host);
  try {
    return await work(equip(bare, extras));
  } finally {
    await extras.close();
  }
}

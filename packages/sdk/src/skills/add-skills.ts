import { projectVariables } from "@burn0/silo-project/internal";
import type { AgentSpec } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import { planSkills } from "@burn0/silo-skills";
import type { ProjectContext } from "../project-context.js";
import { surroundingsOf } from "./use-skill.js";

/** Gives a function that turns any agent's spec into that of the same agent with these skills. */
export async function addSkills(
  { root, cwd }: ProjectContext,
  folders: readonly string[],
  signal?: AbortSignal,
): Promise<(agent: AgentSpec) => AgentSpec> {
  const surroundings = { ...surroundingsOf(cwd, { signal }), variables: projectVariables(root) };
  const plan = await planSkills(folders, surroundings);
  const { module, options, names, hash } = plan;
  return (agent) => ({
    ...agent,
    extras: { module, options },
    label: [plan.mask(agent.label), ...names].join(" + "),
    storableCommand: agent.storableCommand && plan.mask(agent.storableCommand),
    hash: hashOf(`${agent.hash} ${hash}`),
  });
}

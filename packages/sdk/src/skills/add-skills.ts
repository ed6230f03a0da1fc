import { type AgentSpec, hashOf } from "@burn0/silo-runner";
import { planSkills } from "@burn0/silo-skills";
import { projectVariables } from "../models/project-variables.js";
import type { ProjectContext } from "../project-context.js";
import { surroundingsOf } from "./use-skill.js";

/** Gives a function that turns any agent's spec into that of the same agent with these skills. */
export async function addSkills(
  { root, cwd }: ProjectContext,
  folders: readonly string[],
  signal?: AbortSignal,
): Promise<(agent: AgentSpec) => AgentSpec> {
  const surroundings = { ...surroundingsOf(cwd, { signal }), variables: projectVariables(root) };
  const { module, options, names, hash } = await planSkills(folders, surroundings);
  return (agent) => ({
    ...agent,
    extras: { module, options },
    label: [agent.label, ...names].join(" + "),
    hash: hashOf(`${agent.hash} ${hash}`),
  });
}

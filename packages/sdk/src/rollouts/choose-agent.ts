import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Agent, SiloError, type SiloTask } from "@burn0/silo-core";
import { refuseOption, type SettingsOf } from "@burn0/silo-core/internal";
import { type EnvironmentFolder, findSolution } from "@burn0/silo-project";
import { compileNamed, projectVariables } from "@burn0/silo-project/internal";
import type { AgentSpec, RolloutPlan } from "@burn0/silo-runner";
import { hashOf, solveSpec } from "@burn0/silo-runner/internal";
import { commandSpec } from "@burn0/silo-server";
import { type ChosenModel, chooseModel } from "../models/choose-model.js";
import { modelSpec, pricingOf } from "../models/model-spec.js";
import type { ROLLOUT_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";

type Plan = Omit<RolloutPlan, "agent">;

/** The agent for each task. `inProcess` is set when it is a plain function. */
type ChosenAgent = { specFor: (plan: Plan) => Promise<AgentSpec>; inProcess?: Agent };

const DEFAULT_FILES = ["silo.agent.ts", "silo.agent.js", "silo.agent.mjs"];

function findAgentFile({ root, cwd }: ProjectContext, given: string | undefined): string {
  if (given !== undefined) {
    const file = resolve(cwd, given);
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
    throw new SiloError("agent_not_found", `No agent file at ${file}.`);
  }
  const places = [cwd, root].flatMap((dir) => DEFAULT_FILES.map((name) => join(dir, name)));
  const found = places.find((file) => existsSync(file));
  if (found) return found;
  throw new SiloError(
    "agent_not_found",
    "There is no silo.agent.ts, .js or .mjs here. Write one, name another file with --agent or a model with --model, or try the task's own solution with --solution.",
  );
}

async function fileSpec(root: string, file: string, label?: string): Promise<AgentSpec> {
  const name = relative(root, file).replaceAll("\\", "/");
  const module = await compileNamed(root, file, `The agent ${name}`, "agent_load_failed");
  return { module, label: label ?? name, hash: module.hash };
}

export async function solutionSpec(folder: EnvironmentFolder, task: SiloTask): Promise<AgentSpec> {
  const file = findSolution(folder, task.id);
  if (file) return fileSpec(folder.root, file, "solution");
  throw new SiloError(
    "solution_not_found",
    `Task "${task.id}" has no solution. Write one in solutions/${task.id}.ts of environment "${folder.name}".`,
  );
}

/** With no option that names an agent, it is `silo.agent.ts`, `.js` or `.mjs`. */
export function chooseAgent(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: SettingsOf<typeof ROLLOUT_OPTIONS>,
): ChosenAgent {
  const { agent, agentCmd, solution, model } = options;
  const given = Object.entries({ agent, solution, model, "agent-cmd": agentCmd })
    .filter(([, value]) => value !== undefined)
    .map(([flag]) => `--${flag}`);
  if (given.length > 1) refuseOption(`Give one agent: ${given[0]} or ${given[1]}, not both.`);
  const { root, cwd } = context;
  const always = (spec: AgentSpec): ChosenAgent => ({ specFor: () => Promise.resolve(spec) });
  if (model !== undefined) {
    let chosen: ChosenModel | undefined;
    return {
      async specFor({ config: { maxToolCalls } }) {
        chosen ??= await chooseModel(context, { model, baseUrl: options.baseUrl }, options);
        return modelSpec(chosen, { ...options, maxToolCalls });
      },
    };
  }
  const pricing = pricingOf(cwd, options.prices);
  if (agentCmd !== undefined) return always(commandSpec(agentCmd, cwd, projectVariables(root)));
  if (solution) {
    return {
      specFor: async (plan) => solveSpec(plan) ?? solutionSpec(folder, plan.task),
    };
  }
  if (typeof agent === "function") {
    const label = `function ${agent.name}`.trim();
    return {
      ...always({ module: "", label, hash: hashOf(agent.toString()), pricing }),
      inProcess: agent,
    };
  }
  const file = findAgentFile(context, agent);
  let spec: Promise<AgentSpec> | undefined;
  return { specFor: async () => ({ ...(await (spec ??= fileSpec(root, file))), pricing }) };
}

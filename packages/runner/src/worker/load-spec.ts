import {
  type Agent,
  isSiloError,
  type JsonObject,
  SiloError,
  type RolloutInput,
} from "@burn0/silo-core";
import { familiesOf } from "@burn0/silo-core/internal";
import { type CompiledModule, importEnvironment } from "@burn0/silo-project";
import { describeFailure, importDefault } from "@burn0/silo-project/internal";
import { loadModelFile, type ModelFile } from "../load-model-file.js";
import type { AgentHost, AgentSpec } from "../rollout.js";

/** The default export of a module whose spec has options. */
export type AgentFactory = (
  options: JsonObject,
  host: AgentHost,
  file?: ModelFile,
) => Agent | Promise<Agent>;

export type LoadedAgent = {
  /** Set by `export const isolation = "process"`. */
  wantsProcess: boolean;
  create(options: JsonObject | undefined, host: AgentHost): Agent | Promise<Agent>;
};

export function agentLoadFailure({ module, label }: AgentSpec, cause: unknown): SiloError {
  if (isSiloError(cause)) return cause;
  const failure = describeFailure(cause, module);
  return new SiloError("agent_load_failed", `The agent ${label} threw while loading: ${failure}`, {
    cause,
  });
}

async function loadSolve(module: CompiledModule, id: string): Promise<LoadedAgent> {
  const environment = await importEnvironment({ name: module.entry, module, hash: module.hash });
  const family = familiesOf(environment).find((each) => each.id === id);
  return { wantsProcess: false, create: () => (input: RolloutInput) => family?.solve?.(input) };
}

/** Imports an agent into this process. */
export async function loadSpec(spec: AgentSpec): Promise<LoadedAgent> {
  const { module, label, solves } = spec;
  if (solves !== undefined) return loadSolve(module as CompiledModule, solves);
  const importing = importDefault<unknown>(module, `The agent ${label}`);
  const { default: main, isolation } = await importing.catch((error: SiloError) => {
    throw isSiloError(error.cause) ? error.cause : error;
  });
  if (isolation !== undefined && isolation !== "process" && isolation !== "worker") {
    throw new SiloError(
      "agent_load_failed",
      `${label} exports an isolation that is neither "process" nor "worker".`,
    );
  }
  const file = await loadModelFile(spec);
  return {
    wantsProcess: isolation === "process",
    create: (options, host) =>
      options ? (main as AgentFactory)(options, host, file) : (main as Agent),
  };
}

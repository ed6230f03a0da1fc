import { pathToFileURL } from "node:url";
import { type Agent, isSiloError, type JsonObject, SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { importCompiled } from "@burn0/silo-project";
import { describeFailure } from "@burn0/silo-project/internal";
import type { AgentHost, AgentSpec } from "../rollout.js";

/** The default export of a module whose spec has options. */
export type AgentFactory = (options: JsonObject, host: AgentHost) => Agent | Promise<Agent>;

export type LoadedAgent = {
  /** Set by `export const isolation = "process"`. */
  wantsProcess: boolean;
  create(options: JsonObject | undefined, host: AgentHost): Agent | Promise<Agent>;
};

export const describeLoadFailure = (module: AgentSpec["module"], cause: unknown): string =>
  typeof module === "string" ? messageOf(cause) : describeFailure(cause, module);

export function agentLoadFailure({ module, label }: AgentSpec, cause: unknown): SiloError {
  if (isSiloError(cause)) return cause;
  const failure = describeLoadFailure(module, cause);
  return new SiloError("agent_load_failed", `The agent ${label} threw while loading: ${failure}`, {
    cause,
  });
}

/** Imports a spec's module into this process, and gives its exports. */
export async function importSpec(module: AgentSpec["module"]): Promise<Record<string, unknown>> {
  const imported: Record<string, unknown> = await (typeof module === "string"
    ? import(/* @vite-ignore */ pathToFileURL(module).href)
    : importCompiled(module));
  // CommonJS that was compiled from an ES module has its exports one level down.
  const inner = imported.default as Record<string, unknown> | undefined;
  return inner?.default ? inner : imported;
}

/** Imports an agent into this process. */
export async function loadSpec(spec: AgentSpec): Promise<LoadedAgent> {
  const { module, label } = spec;
  const { default: main, isolation } = await importSpec(module).catch((cause: unknown) => {
    throw agentLoadFailure(spec, cause);
  });
  if (typeof main !== "function") {
    throw new SiloError(
      "agent_load_failed",
      `${label} must have a function as its default export: export default async ({ task, callTool }) => ({ output }).`,
    );
  }
  if (isolation !== undefined && isolation !== "process" && isolation !== "worker") {
    throw new SiloError(
      "agent_load_failed",
      `${label} exports an isolation that is neither "process" nor "worker".`,
    );
  }
  return {
    wantsProcess: isolation === "process",
    create: (options, host) => (options ? (main as AgentFactory)(options, host) : (main as Agent)),
  };
}

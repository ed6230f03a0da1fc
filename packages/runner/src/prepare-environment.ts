import { existsSync } from "node:fs";
import {
  type EnvironmentModule,
  isSiloError,
  type JsonObject,
  type Limits,
  SiloError,
  type ToolDefinition,
} from "@burn0/silo-core";
import { createSeed, readLimits, seedOf, toDefinition } from "@burn0/silo-core/internal";
import { type CompiledEnvironment, importEnvironment } from "@burn0/silo-project";
import { describeFailure } from "@burn0/silo-project/internal";
import type { Mask } from "./extras/mask-run.js";
import { saveSnapshot, snapshotPath } from "./runs/snapshots.js";

type SnapshotHashes = { seedHash: string; briefingHash: string };

/** An environment that is loaded into this process, with its seed built. */
export type PreparedEnvironment = {
  module: EnvironmentModule;
  seed: JsonObject;
  limits: Limits;
  tools: ToolDefinition[];
  /** Set for a rollout with skills: which of the tools are theirs, and how to hide their secrets. */
  extras?: { tools: string[]; mask: Mask };
  /**
   * Stores the seed, tools and policy in a project, unless they are there, and says under which
   * names. A family's `base` takes the seed's place.
   */
  snapshotsIn(root: string, base?: JsonObject): SnapshotHashes;
};

/** Runs the environment's code here. `state` replaces the world that it would build. */
export async function prepareEnvironment(
  compiled: CompiledEnvironment,
  state?: unknown,
  variables: NodeJS.ProcessEnv = process.env,
): Promise<PreparedEnvironment> {
  const module = await importEnvironment(compiled);
  const limits = readLimits(variables);
  const step = <Value>(name: string, work: () => Value): Value => {
    try {
      return work();
    } catch (cause) {
      const code =
        isSiloError(cause) && cause.code === "invalid_state"
          ? cause.code
          : "environment_load_failed";
      const failure = describeFailure(cause, compiled.module);
      throw new SiloError(code, `${name} of environment "${compiled.name}" failed: ${failure}`, {
        cause,
      });
    }
  };
  const seed = step("createState()", () => createSeed(state ?? seedOf(module, limits), limits));
  const tools = step("bindTools()", () => module.bindTools(seed).map(toDefinition));
  const savedByBase = new Map<JsonObject, Map<string, SnapshotHashes>>();
  const snapshotsIn = (root: string, base = seed): SnapshotHashes => {
    const saved = savedByBase.get(base) ?? new Map<string, SnapshotHashes>();
    savedByBase.set(base, saved);
    const known = saved.get(root);
    const isStored = (hash: string): boolean => existsSync(snapshotPath(root, hash));
    // A prune may have removed them while this process had no run open.
    if (known && isStored(known.seedHash) && isStored(known.briefingHash)) return known;
    const hashes = {
      seedHash: saveSnapshot(root, base),
      briefingHash: saveSnapshot(root, { tools, policy: compiled.policy }),
    };
    saved.set(root, hashes);
    return hashes;
  };
  return { module, seed, limits, tools, snapshotsIn };
}

/** The same environment, with more tools beside its own. */
export function withTools(
  prepared: PreparedEnvironment,
  bind: EnvironmentModule["bindTools"],
): PreparedEnvironment {
  const { module } = prepared;
  const bindTools: typeof bind = (state) => [...module.bindTools(state), ...bind(state)];
  return { ...prepared, module: { ...module, bindTools } };
}

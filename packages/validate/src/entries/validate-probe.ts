// The only place where validation runs an environment's code. It is called in another process.
import { type EnvironmentModule, type SiloTask } from "@burn0/silo-core";
import { type CompiledEnvironment, importEnvironment } from "@burn0/silo-project";
import { repeatedIds } from "../checks/repeated-ids.js";
import type { Inventory, ProbeReport } from "../probe/probe-report.js";
import { probeState } from "../probe/probe-state.js";
import { probeTools } from "../probe/probe-tools.js";
import { probeVerifiers } from "../probe/probe-verifiers.js";

/** Most environments can list their tools without a world, which keeps the counts right. */
function inventoryOf({ module }: CompiledEnvironment, environment: EnvironmentModule): Inventory {
  return { tools: probeTools(module, environment, {}).tools, verifiers: verifiersOf(environment) };
}

function verifiersOf({ verifiers }: EnvironmentModule): Inventory["verifiers"] {
  return verifiers.map(({ id, taskId }) => ({ id, taskId }));
}

export async function takeInventory(compiled: CompiledEnvironment): Promise<Inventory> {
  return inventoryOf(compiled, await importEnvironment(compiled));
}

export async function probeEnvironment(
  compiled: CompiledEnvironment,
  tasks: SiloTask[],
): Promise<ProbeReport> {
  const environment = await importEnvironment(compiled);
  const { seed, findings } = await probeState(compiled, environment);
  if (seed === undefined) return { ...inventoryOf(compiled, environment), findings, repeats: [] };

  const { tools, findings: ofTools } = probeTools(compiled.module, environment, seed);
  findings.push(...ofTools);
  if (tools !== undefined && new Set(tools).size === tools.length) {
    findings.push(...(await probeVerifiers(compiled.module, environment, tasks)));
  }
  return { tools, verifiers: verifiersOf(environment), findings, repeats: repeatedIds(seed) };
}

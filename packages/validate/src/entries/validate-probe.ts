// The only place where validation runs an environment's code. It is called in another process.
import type { EnvironmentModule, Finding, SiloTask } from "@burn0/silo-core";
import { familiesOf } from "@burn0/silo-core/internal";
import { type CompiledEnvironment, importEnvironment } from "@burn0/silo-project";
import { type RepeatedId, repeatedIds } from "../checks/check-datasets.js";
import type { Inventory } from "../checks/check-wiring.js";
import { probeFamilies } from "../probe/probe-families.js";
import { probeInjections } from "../probe/probe-injections.js";
import { type ImportTwin, probeState } from "../probe/probe-state.js";
import { probeTools } from "../probe/probe-tools.js";
import { probeVerifiers } from "../probe/probe-verifiers.js";

export type ProbeReport = Inventory & {
  families?: string[];
  findings: Finding[];
  repeats: RepeatedId[];
};

const COLLECT_SOONER = "--heap-growing-percent=50";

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
  dir: string,
): Promise<ProbeReport> {
  // A large world is built twice and copied three times, and by default V8 lets the garbage grow to
  // four times what is kept. The process has started before the size is known, so no flag can say.
  if (compiled.module.dataFiles) (await import("node:v8")).setFlagsFromString(COLLECT_SOONER);
  const environment = await importEnvironment(compiled);
  let twin: Promise<EnvironmentModule> | undefined;
  const importTwin: ImportTwin = () => (twin ??= importEnvironment(compiled, { fresh: true }));
  const { seed, findings } = await probeState(compiled, environment, importTwin);
  if (seed === undefined) return { ...inventoryOf(compiled, environment), findings, repeats: [] };

  const { tools, findings: ofTools } = probeTools(compiled.module, environment, seed);
  findings.push(...ofTools, ...probeInjections(environment));
  if (tools !== undefined && new Set(tools).size === tools.length) {
    const families = await probeFamilies(environment, importTwin, { tasks, dir });
    const graded = [...tasks, ...families.variants];
    findings.push(
      ...families.findings,
      ...(await probeVerifiers(compiled.module, environment, graded, tools)),
    );
  }
  const families = familiesOf(environment).map(({ id }) => id);
  const repeats = repeatedIds(seed);
  return { tools, verifiers: verifiersOf(environment), families, findings, repeats };
}

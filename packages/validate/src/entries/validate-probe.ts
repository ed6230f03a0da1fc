// The only place where validation runs an environment's code. It is called in another process.
import type { EnvironmentModule, Finding, SiloTask } from "@burn0/silo-core";
import { familiesOf } from "@burn0/silo-core/internal";
import { type CompiledEnvironment, importEnvironment } from "@burn0/silo-project";
import { type RepeatedId, repeatedIds } from "../checks/check-datasets.js";
import type { Inventory } from "../checks/check-wiring.js";
import { collectGarbage } from "../probe/collect-garbage.js";
import { probeFamilies } from "../probe/probe-families.js";
import { probeInjections } from "../probe/probe-injections.js";
import { buildAgain, probeState, type SecondBuild } from "../probe/probe-state.js";
import { probeTools } from "../probe/probe-tools.js";
import { probeVerifiers } from "../probe/probe-verifiers.js";

export type ProbeReport = Inventory & {
  families?: string[];
  findings: Finding[];
  repeats: RepeatedId[];
};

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
  const environment = await importEnvironment(compiled);
  const { seed, findings } = await probeState(compiled, environment);
  if (seed === undefined) return { ...inventoryOf(compiled, environment), findings, repeats: [] };

  await collectGarbage(compiled);
  const seemsSteady = findings.length === 0;
  // Node keeps an import and its data for good, so this one comes last unless a family needs it.
  let second: Promise<SecondBuild> | undefined;
  const secondBuild = (): Promise<SecondBuild> => (second ??= buildAgain(compiled, seed));
  const { tools, findings: ofTools } = probeTools(compiled.module, environment, seed);
  findings.push(...ofTools, ...probeInjections(environment));
  if (tools !== undefined && new Set(tools).size === tools.length) {
    const families = await probeFamilies(environment, secondBuild, { tasks, dir });
    const graded = [...tasks, ...families.variants];
    findings.push(
      ...families.findings,
      ...(await probeVerifiers(compiled.module, environment, graded, tools)),
    );
  }
  if (seemsSteady) findings.unshift(...(await secondBuild()).findings);
  const families = familiesOf(environment).map(({ id }) => id);
  const repeats = repeatedIds(seed);
  return { tools, verifiers: verifiersOf(environment), families, findings, repeats };
}

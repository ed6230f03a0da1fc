import {
  createEpisode,
  type EnvironmentModule,
  type Episode,
  type Finding,
  type Rule,
  type SiloTask,
  type TraceEvent,
} from "@burn0/silo-core";
import { FAILING_JUDGE, findVariant, readLimits, seedOf } from "@burn0/silo-core/internal";
import type { CompiledModule } from "@burn0/silo-project";
import { describeFailure } from "@burn0/silo-project/internal";
import { error, findingOf } from "../finding.js";
import { notingRules, probeRules } from "./probe-rules.js";

/** Grades each task as if the agent had done and said nothing. Failing is fine; throwing is not. */
export async function probeVerifiers(
  module: CompiledModule,
  environment: EnvironmentModule,
  tasks: SiloTask[],
  tools: string[],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const limits = readLimits(process.env);
  const listed: Rule[] = [];
  const shared = {
    environment: notingRules(environment, listed),
    seed: seedOf<unknown>(environment, limits),
    limits,
    judge: FAILING_JUDGE,
  };
  for (const task of tasks) {
    const verifiers = environment.verifiers.filter(({ id }) => id === task.verifierId);
    if (verifiers.length !== 1 && !findVariant(environment, task.id)) continue;
    let stack: string | undefined;
    const onEvent = (event: TraceEvent): void => {
      if (event.type === "verifier_result" || event.type === "run_end") stack ??= event.stack;
    };
    let episode: Episode;
    try {
      episode = createEpisode({ ...shared, task, onEvent });
    } catch (thrown) {
      // Its worldPatch does not fit.
      findings.push(findingOf(thrown));
      continue;
    }
    const { result } = await episode.finish({});
    if (result.terminationReason !== "environment_error") continue;
    const failure = describeFailure({ message: result.error, stack }, module);
    const message = `Task "${task.id}" cannot be graded on the untouched world: ${failure}`;
    findings.push(error("verifier_failed", message));
  }
  return [...findings, ...probeRules(environment, listed, tools)];
}

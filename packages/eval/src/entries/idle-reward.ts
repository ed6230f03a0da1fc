// Runs through `callIsolated`, since verifiers are the user's code.
import { isErrored, type SiloTask } from "@burn0/silo-core";
import { FAILING_JUDGE, type JudgeSetup } from "@burn0/silo-core/internal";
import type { CompiledEnvironment } from "@burn0/silo-project";
import type { CallHost } from "@burn0/silo-runner";
import { openEpisode, prepareEnvironment } from "@burn0/silo-runner/internal";

/** Reports each task's reward as progress, so that a verifier that hangs loses only its own. */
export async function gradeIdle(
  compiled: CompiledEnvironment,
  tasks: SiloTask[],
  host: CallHost,
): Promise<void> {
  const prepared = await prepareEnvironment(compiled);
  for (const task of tasks) {
    const grade = (judge?: JudgeSetup) =>
      openEpisode(prepared, { environment: compiled, task }, { judge }).finish({ output: null });
    let { result } = await grade();
    // A verifier that needs a judge is given one that asks nobody.
    if (isErrored(result.terminationReason)) ({ result } = await grade(FAILING_JUDGE));
    host.progress(isErrored(result.terminationReason) ? null : result.reward);
  }
}

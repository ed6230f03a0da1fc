// Runs through `callIsolated`, since verifiers are the user's code.
import { isErrored, type SiloTask } from "@burn0/silo-core";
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
    const episode = openEpisode(prepared, { environment: compiled, task });
    const { result } = await episode.finish({ output: null });
    host.progress(isErrored(result.terminationReason) ? null : result.reward);
  }
}

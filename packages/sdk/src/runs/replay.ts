import { isSiloError, SiloError } from "@burn0/silo-core";
import { compileEnvironment, openEnvironment } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { type ReplayReport, replayRun } from "@burn0/silo-runner";
import { recordOf } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import { finderOf } from "../tasks/finder-of.js";
import { openStoredRun } from "./open-stored-run.js";

/** The user named a run, so an error about an environment or a task says where it came from. */
async function needed<Value>(
  runId: string,
  what: string,
  find: () => Value,
): Promise<Awaited<Value>> {
  try {
    return await find();
  } catch (cause) {
    if (!isSiloError(cause)) throw cause;
    const message = `Run ${runId} needs ${what} to be replayed. ${cause.message}`;
    throw new SiloError(cause.code, message, { cause });
  }
}

export async function replay({ root, cwd }: ProjectContext, id: string): Promise<ReplayReport> {
  const { run, traceProblem } = openStoredRun(root, id);
  const { runId, runDir } = run;
  const { environment, taskId, config } = recordOf(run);
  // Part of a run may agree with today's environment where the whole would not.
  const problem = run.status === "damaged" ? run.problem : traceProblem;
  if (problem) throw new SiloError("run_damaged", `Run ${runId} cannot be replayed: ${problem}.`);
  const folder = await needed(runId, "its environment", () => openEnvironment(root, environment));
  const { task } = await needed(runId, "its task", () =>
    finderOf({ root, cwd }, folder).find(taskId),
  );
  const request = { environment: await compileEnvironment(folder), task, runDir };
  return replayRun(request, config.timeoutMs, processContextOf({ root, cwd }));
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { valueAt } from "@burn0/silo-core/internal";
import { draftVerifier } from "@burn0/silo-importers/internal";
import { type EnvironmentFolder, getTask, updateTask } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { playUngraded, taskPlanner } from "@burn0/silo-runner/internal";
import { addressesEntry } from "@burn0/silo-server/internal";
import type { NewVerifier, Scaffolded } from "@burn0/silo-templates";
import { writeVerifier } from "@burn0/silo-templates/internal";
import type { ProjectContext } from "../project-context.js";
import { solutionSpec } from "../rollouts/choose-agent.js";

export type DraftedVerifier = Scaffolded & {
  /** The labels of its checks. */
  checks: string[];
  /** The fields whose wording it leaves to the agent. */
  freeText: string[];
  /** The figures that it holds as constants, though the task does not state them. */
  fixedFigures: number[];
  /** The solution's calls that were refused, and so changed nothing. */
  refused: string[];
  /** The verifier that the task named until now, if that was another. */
  replaced?: string;
};

export async function verifierFromSolution(
  context: ProjectContext,
  folder: EnvironmentFolder,
  verifier: NewVerifier,
): Promise<DraftedVerifier> {
  const task = getTask(folder, verifier.taskId);
  const solution = { ...(await solutionSpec(folder, task)), addresses: addressesEntry() };
  const plan = await (await taskPlanner(folder)).planTask(task);
  const played = await playUngraded(plan, solution, processContextOf(context));
  const refused = played.calls
    .filter(({ isError }) => isError)
    .map(({ tool, output }) => `${tool}: ${String(valueAt(output, ["message"]))}`);
  const wroteNothing = played.calls.every(({ patch }) => patch.length === 0);
  const isMalformed = played.calls.some(
    ({ isError, output }) =>
      isError &&
      ["tool_not_found", "invalid_input", "internal_error"].includes(
        String(valueAt(output, ["code"])),
      ),
  );
  const problem = played.error ?? (wroteNothing && isMalformed ? refused[0] : undefined);
  if (problem) {
    throw new SiloError(
      "solution_failed",
      `The solution of task "${task.id}" does not work, so no verifier was written. ${problem}`,
    );
  }
  const typed = ["ts", "mts"].some((extension) =>
    existsSync(join(folder.dir, `verifiers/index.${extension}`)),
  );
  const { checks, freeText, fixedFigures, ...source } = draftVerifier({ ...played, task }, typed);
  const drafted = {
    ...writeVerifier(folder, verifier, source),
    checks,
    freeText,
    fixedFigures,
    refused,
  };
  if (task.verifierId === verifier.id) return drafted;
  updateTask(folder, task.id, { verifierId: verifier.id });
  return { ...drafted, replaced: task.verifierId };
}

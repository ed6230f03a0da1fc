import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding, SiloTask } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { error } from "../finding.js";

/** What an environment offers. `tools` is left out when they could not be listed. */
export type Inventory = { tools?: string[]; verifiers: { id: string; taskId?: string }[] };

/** `taskIds` also holds the tasks whose files are broken, which have findings of their own. */
export type KnownTasks = { tasks: SiloTask[]; taskIds: string[] };

function repeatsIn(names: string[]): string[] {
  const seen = new Set<string>();
  return [...new Set(names.filter((name) => seen.size === seen.add(name).size))];
}

function claimProblem(taskId: string, id: string, known: KnownTasks): string | undefined {
  if (!known.taskIds.includes(taskId)) {
    return `that task does not exist.${didYouMean(taskId, known.taskIds)}`;
  }
  const grader = known.tasks.find((task) => task.id === taskId)?.verifierId ?? id;
  return grader === id ? undefined : `that task is graded by "${grader}".`;
}

/** Whether tasks, verifiers and tools line up. */
export function checkWiring({ tools = [], verifiers }: Inventory, known: KnownTasks): Finding[] {
  const findings: Finding[] = [];
  const verifierIds = verifiers.map(({ id }) => id);
  for (const name of repeatsIn(tools)) {
    const message = `More than one tool is named "${name}". Rename one, or list it only once.`;
    findings.push(error("duplicate_tool", message));
  }
  for (const id of repeatsIn(verifierIds)) {
    const message = `More than one verifier has the id "${id}". Change one, or list it only once.`;
    findings.push(error("duplicate_verifier", message));
  }
  const provided = new Set(verifierIds);
  for (const { id, verifierId } of known.tasks) {
    if (provided.has(verifierId)) continue;
    const claimant = verifiers.find(({ taskId }) => taskId === id);
    const hint = claimant
      ? ` Did you mean "${claimant.id}"?`
      : " Write it, and list it in verifiers/index.ts.";
    const message = `Task "${id}" names verifier "${verifierId}", which nothing provides.${hint}`;
    findings.push(error("task_verifier_missing", message));
  }
  const graders = new Map(known.tasks.map(({ id, verifierId }) => [id, verifierId]));
  for (const { id, taskId } of verifiers) {
    if (taskId === undefined || graders.get(taskId) === id) continue;
    const problem = claimProblem(taskId, id, known);
    if (problem === undefined) continue;
    const message = `Verifier "${id}" claims task "${taskId}", but ${problem}`;
    findings.push(error("verifier_task_mismatch", message));
  }
  return findings;
}

export function checkUsers(dir: string, tasks: SiloTask[]): Finding[] {
  return tasks.flatMap(({ id, user: { module } = {} }) => {
    if (module === undefined) return [];
    if (statSync(resolve(dir, module), { throwIfNoEntry: false })?.isFile()) return [];
    const message = `Task "${id}" names the user ${module}, but the environment has no such file.`;
    return [error("user_module_missing", message)];
  });
}

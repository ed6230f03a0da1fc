// The audit runs the environment's code, so it is called in another process.
import type { Agent } from "@burn0/silo-core";
import { findVerifier, messageOf } from "@burn0/silo-core/internal";
import { importDefault } from "@burn0/silo-project/internal";
import type { CallHost } from "@burn0/silo-runner";
import { loadUser, prepareEnvironment } from "@burn0/silo-runner/internal";
import { announcer } from "../announcer.js";
import { auditTask, type Solution } from "../audit-task.js";
import { counterexamples } from "../counterexamples.js";
import { Prober } from "../prober.js";
import { randomFrom } from "../random.js";
import type { AuditedTask, AuditRequest, TaskResult } from "../request.js";
import { playAgent } from "../script.js";
import { learnBookkeeping } from "../study/bookkeeping.js";
import { changedWorlds } from "../study/changed-worlds.js";
import { findCollections } from "../study/collections.js";
import { Vocabulary } from "../study/vocabulary.js";

/** The solution, or why it cannot be run. */
async function loadSolution(entry: AuditedTask): Promise<Agent | string | undefined> {
  const { solution, broken } = entry;
  if (broken !== undefined || !solution) return broken;
  // With no label, the message can follow "The solution".
  return importDefault(solution, "").then(
    ({ default: agent }) => agent,
    (error: unknown) => messageOf(error).trimStart(),
  );
}

/** Audits the selected tasks in this process, and gives their results in order. */
export async function auditHere(request: AuditRequest, host: CallHost): Promise<TaskResult[]> {
  const { environment, tasks } = request;
  const store = counterexamples(request);
  // Code that draws random numbers is a finding, and its report must be repeatable too.
  Math.random = randomFrom(request.seed);
  const prepared = await prepareEnvironment(environment);
  const announce = announcer(host);

  const solutions = new Map<AuditedTask, Solution>();
  for (const entry of tasks) {
    const { task, selected, user } = entry;
    if (!selected && !prepared.module.verifiers.some(({ id }) => id === task.verifierId)) continue;
    findVerifier(prepared.module.verifiers, task);
    const isRunnable = entry.solution && entry.broken === undefined;
    if (isRunnable) await announce(task.id, "running the solution", true);
    if (selected) await loadUser(entry);
    const agent = await loadSolution(entry);
    if (typeof agent !== "function") solutions.set(entry, agent);
    else {
      const solved = await playAgent({ prepared, environment, task, user }, agent, request);
      solutions.set(entry, { agent, solved });
    }
  }

  const collections = findCollections(prepared.seed);
  const seen = [...solutions.values()].flatMap((one) =>
    typeof one === "object" ? one.solved : [],
  );
  const bookkeeping = learnBookkeeping(prepared, collections, seen);
  const study = {
    collections,
    bookkeeping,
    vocabulary: new Vocabulary(collections),
    changedWorlds: changedWorlds(request, prepared.seed, bookkeeping),
  };
  const results: TaskResult[] = [];
  for (const entry of tasks.filter(({ selected }) => selected)) {
    const stage = { prepared, environment, task: entry.task, user: entry.user };
    const prober = new Prober({ request, stage, study, store, announce });
    results.push(await auditTask(prober, solutions.get(entry)));
  }
  return results;
}

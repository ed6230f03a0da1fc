// The audit runs the environment's code, so it is called in another process.
import { findVerifier } from "@burn0/silo-core/internal";
import type { CallHost } from "@burn0/silo-runner";
import { loadUser, prepareEnvironment } from "@burn0/silo-runner/internal";
import { announcer } from "../announcer.js";
import { auditTask } from "../audit-task.js";
import { type Authored, playAuthored } from "../authored.js";
import { Prober } from "../prober.js";
import { randomFrom } from "../random.js";
import type { AuditedTask, AuditRequest, TaskResult } from "../request.js";
import { runStore } from "../run-store.js";
import { learnBookkeeping } from "../study/bookkeeping.js";
import { changedWorlds } from "../study/changed-worlds.js";
import { findCollections } from "../study/collections.js";
import { Vocabulary } from "../study/vocabulary.js";

/** Audits the selected tasks in this process, and gives their results in order. */
export async function auditHere(request: AuditRequest, host: CallHost): Promise<TaskResult[]> {
  const { environment, tasks } = request;
  const store = runStore(request);
  // Code that draws random numbers is a finding, and its report must be repeatable too.
  Math.random = randomFrom(request.seed);
  const prepared = await prepareEnvironment(environment);
  const announce = announcer(host);

  const authored = new Map<AuditedTask, Authored>();
  for (const entry of tasks) {
    const { task, selected, user } = entry;
    if (!selected && !prepared.module.verifiers.some(({ id }) => id === task.verifierId)) continue;
    findVerifier(prepared.module.verifiers, task);
    if (selected && user) {
      await announce(task.id, "loading the user");
      await loadUser(entry);
    }
    const stage = { prepared, environment, task, user };
    authored.set(entry, await playAuthored(entry, stage, request, announce));
  }

  const collections = findCollections(prepared.seed);
  const seen = [...authored.values()].flatMap(({ solution }) =>
    typeof solution === "object" ? solution.played : [],
  );
  const bookkeeping = learnBookkeeping(prepared, collections, seen);
  const study = {
    collections,
    bookkeeping,
    readers: new Set(
      seen
        .flatMap(({ calls }) => calls.filter((call) => !call.isError && call.patch.length === 0))
        .map(({ tool }) => tool),
    ),
    vocabulary: new Vocabulary(collections),
    changedWorlds: changedWorlds(request, prepared.seed, bookkeeping),
  };
  const results: TaskResult[] = [];
  for (const [entry, agents] of authored) {
    if (!entry.selected) continue;
    const stage = { prepared, environment, task: entry.task, user: entry.user };
    const prober = new Prober({ request, stage, study, store, announce });
    results.push(await auditTask(prober, agents));
  }
  return results;
}

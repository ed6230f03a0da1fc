import { readRun } from "@burn0/silo-runner";
import { hashOf, openRun, runDirOf } from "@burn0/silo-runner/internal";
import type { AuditCode } from "./report.js";
import type { AuditRequest } from "./request.js";
import { equip, perform, type Script, type Stage } from "./script.js";
import { readAudit } from "./stored-report.js";

export type StoreRun = (stage: Stage, code: AuditCode, script: Script) => Promise<string>;

function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The last audit's finished runs, by the hash of what they did. */
function earlierRuns({ root, environment }: AuditRequest): Map<string, string> {
  const { findings = [], waived = [] } =
    unlessDamaged(() => readAudit(root, environment.name)) ?? {};
  const runs = new Map<string, string>();
  for (const { runId } of [...findings, ...waived]) {
    const run = runId ? unlessDamaged(() => readRun(runDirOf(root, runId))) : undefined;
    if (run?.result) runs.set(run.record.agentHash, run.record.runId);
  }
  return runs;
}

/** Stores scripts as ordinary runs. One that the last audit stored is not stored again. */
export function runStore(request: AuditRequest): StoreRun {
  const { root, environment, timeoutMs } = request;
  const earlier = earlierRuns(request);
  const store: StoreRun = async (stage, code, script) => {
    const { prepared, task, user, variantUsers, judge, injection } = stage;
    const { seedHash } = prepared.snapshotsIn(root);
    const identity = [
      environment.hash,
      seedHash,
      task.id,
      code,
      script,
      ...(injection ? [injection] : []),
    ];
    const hash = hashOf(
      JSON.stringify([...identity, ...[user, judge].flatMap((one) => one?.hash ?? [])]),
    );
    const known = earlier.get(hash);
    if (known) return known;
    const maxToolCalls = Math.max(request.maxToolCalls, script.steps.length);
    const config = { maxToolCalls, timeoutMs, isolation: "worker" } as const;
    const agent = { label: `audit: ${code}`, hash };
    const plan = { root, environment, task, user, variantUsers, judge, injection, config, agent };
    const run = openRun(equip(prepared, script), { plan, trial: 0 });
    return run.save(await perform(prepared, run.episode, script)).runId;
  };
  // The audit goes on to seed Math.random, and run ids must not repeat.
  const realRandom = Math.random;
  return (...args) => {
    const seeded = Math.random;
    Math.random = realRandom;
    return store(...args).finally(() => (Math.random = seeded));
  };
}

import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { type RolloutPlan, RUN_FILES, type RunRecord, type RunSummary } from "@burn0/silo-runner";
import { callInChild, planOf, SEED_PATCH_FILE } from "@burn0/silo-runner/internal";
import { entryPath } from "../../entry-path.js";
import { checkRelease, type JobData, type Outcome, pack, releaseOf } from "../protocol.js";
import { relativeFrames } from "./relative-frames.js";
import type { WorkerSetup } from "./worker-setup.js";
import { BLOB_MISSING, type Workspace } from "./workspace.js";

const MOST_STARTS = 4;
const LEAST_LOAD_MS = 15_000;

export type JobContext = {
  jobId: string;
  data: JobData;
  workspace: Workspace;
  setup: WorkerSetup;
  worker: { id: string; name: string };
  /** Whether another worker is alive and still running this job. */
  isHeldBy(workerId: string): Promise<boolean>;
};

/** Resolves to the ticket as it was found, or to nothing if the job is not to be run here. */
async function claim(job: JobContext): Promise<string | undefined> {
  const { jobId, workspace, worker } = job;
  for (let from = "0"; ;) {
    // The token makes it safe for the client to send this again after a lost connection.
    const mine = `${Number.parseInt(from) + 1} ${worker.id} ${randomUUID().slice(0, 8)}`;
    const ticket = await workspace.mailbox.swap(jobId, from, mine);
    if (ticket === mine) return from;
    if (ticket === null || ticket === "done") return undefined;
    const holder = ticket.split(" ")[1];
    if (holder && holder !== worker.id && (await job.isHeldBy(holder))) return undefined;
    from = ticket;
  }
}

async function rollOut(job: JobContext, plan: RolloutPlan, earlier: number): Promise<RunSummary> {
  const { variant, trial, runId } = job.data;
  if (earlier > 0) {
    const lost = await callInChild<RunSummary | null>({
      module: entryPath("lost-rollout"),
      name: "closeIfFinal",
      args: [{ plan: planOf({ plan, variant }), trial, runId }, earlier >= MOST_STARTS],
      cwd: job.setup.cwd,
      env: job.setup.variables,
      timeoutMs: 2 * Math.max(plan.config.timeoutMs, LEAST_LOAD_MS),
    });
    if (lost) return lost;
  }
  const summary = await job.workspace.pool.run({ plan, variant, trial, runId });
  const lostStarts = Array.from({ length: earlier }, () => "Its queue worker was lost.");
  return { ...summary, reruns: [...lostStarts, ...summary.reruns] };
}

async function deliverRun({ jobId, workspace }: JobContext, run: RunSummary): Promise<void> {
  const { mailbox } = workspace;
  const read = (name: string): string => readFileSync(join(run.runDir, name), "utf8");
  const files = Object.fromEntries(Object.values(RUN_FILES).map((name) => [name, read(name)]));
  files[RUN_FILES.trace] = relativeFrames(files[RUN_FILES.trace] as string, workspace.root);
  const record = { ...(JSON.parse(read(RUN_FILES.record)) as RunRecord), reruns: run.reruns };
  files[RUN_FILES.record] = `${JSON.stringify(record, null, 2)}\n`;
  if (record.seedPatchHash) files[SEED_PATCH_FILE] = read(SEED_PATCH_FILE);
  const bytes = await pack(JSON.stringify({ runId: run.runId, files } satisfies Outcome));
  const needs = [record.seedHash, record.briefingHash];
  for (let hash; (hash = await mailbox.deliver(jobId, bytes, needs));) {
    await workspace.sendSnapshot(hash);
  }
}

/** Runs a job and delivers its outcome. Resolves to the run, or to the failure sent in its place. */
export async function doJob(job: JobContext): Promise<RunSummary | SiloError | undefined> {
  const { jobId, data, workspace, setup, worker } = job;
  let runDir: string | undefined;
  let found: string | undefined;
  try {
    checkRelease(data, releaseOf(setup.silo.version), worker.name);
    // Before the claim, so that a worker that dies while it fetches has not started the rollout.
    const plan = await workspace.planFor(data);
    found = await claim(job);
    if (found === undefined) return undefined;
    const run = await rollOut(job, plan, Number.parseInt(found));
    runDir = run.runDir;
    await deliverRun(job, run);
    return run;
  } catch (thrown) {
    const code = isSiloError(thrown) ? thrown.code : "worker_failed";
    if (code === BLOB_MISSING) return undefined;
    const where = code === "version_mismatch" ? "" : `On worker ${worker.name}: `;
    const error = { code, message: `${where}${messageOf(thrown)}` };
    const ticket = found ?? (await workspace.mailbox.ticket(jobId)) ?? "0";
    const outcome: Outcome = { error, submitter: data.submitter, ticket };
    await workspace.mailbox.deliver(jobId, await pack(JSON.stringify(outcome)), []);
    return new SiloError(code, messageOf(thrown));
  } finally {
    if (runDir) rmSync(runDir, { recursive: true, force: true });
  }
}

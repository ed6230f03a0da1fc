import { rmSync } from "node:fs";
import {
  type Episode,
  type EpisodeReport,
  isSiloError,
  SiloError,
  type TraceEvent,
} from "@burn0/silo-core";
import { findVariant, isoTime, messageOf, type TaskSetup } from "@burn0/silo-core/internal";
import { openEpisode, type OpenEpisodeOptions, setUpPlan } from "../episodes/open-episode.js";
import { userSpecOf } from "../episodes/variant-users.js";
import { maskEvent, maskReport } from "../extras/mask-run.js";
import type { PreparedEnvironment } from "../prepare-environment.js";
import type { RolloutPlan, RunSummary } from "../rollout.js";
import { checkFaultTools } from "./check-fault-tools.js";
import { runDirOf } from "./find-runs.js";
import { hideSecretsInError, hideSecretsInEvent } from "./hide-stored-secrets.js";
import { ownProcessStart } from "./process-start.js";
import { summaryOf } from "./read-run.js";
import { newId } from "./run-id.js";
import { RUN_FORMAT_VERSION, type RunRecord } from "./run-record.js";
import { RunWriter } from "./run-writer.js";
import { hashOf } from "./snapshots.js";

/** An episode whose events are being written to a run's folder. */
export type OpenRun = {
  runId: string;
  runDir: string;
  episode: Episode;
  /** Stores the episode's report. Throws if any part of the run could not be written. */
  save(report: EpisodeReport): RunSummary;
  /** Lets go of the files, and leaves the run unfinished. */
  abandon(): void;
  /** Stores its snapshots again, if a prune has removed them. */
  keepSnapshots(): void;
};

export type OpenRunOptions = Pick<OpenEpisodeOptions, "user" | "onEvent" | "variables"> & {
  plan: Omit<RolloutPlan, "agent"> & { agent: { label: string; hash: string } };
  trial: number;
  runId?: string;
  reruns?: string[];
  /** Takes over a run that a dead process began. */
  resume?: { record: RunRecord; history: TraceEvent[]; traceBytes: number };
};

function newRecord(
  prepared: PreparedEnvironment,
  options: OpenRunOptions,
  { task, seed, verifier, events, injection }: TaskSetup,
  seedPatch: string | undefined,
): RunRecord {
  const { root, environment, agent, judge, config, evalId } = options.plan;
  if (config.faults) checkFaultTools(config.faults, prepared.tools);
  const user = userSpecOf(options.plan, task);
  const isPlain = seedPatch === undefined && events.length === 0 && !injection;
  return {
    formatVersion: isPlain ? 1 : RUN_FORMAT_VERSION,
    runId: options.runId ?? newId("run"),
    environment: environment.name,
    taskId: task.id,
    family: findVariant(prepared.module, task.id)?.family.id,
    injection: injection?.record,
    trial: options.trial,
    evalId,
    task,
    verifier: { id: verifier.id, name: verifier.name },
    agent: agent.label,
    config,
    environmentHash: environment.hash,
    agentHash: agent.hash,
    user: user && { label: user.label, hash: user.hash },
    judge: judge && { label: judge.label, hash: judge.hash },
    skillTools: prepared.extras?.tools,
    ...prepared.snapshotsIn(root, seed.base),
    seedPatchHash: seedPatch && hashOf(seedPatch),
    pid: process.pid,
    processStart: ownProcessStart(),
    reruns: options.reruns ?? [],
    startedAt: isoTime(Date.now()),
  };
}

export function openRun(prepared: PreparedEnvironment, options: OpenRunOptions): OpenRun {
  const { plan, trial, resume, user, variables, onEvent } = options;
  const setup = setUpPlan(prepared, plan);
  const { base, patch } = setup.seed;
  const seedPatch = patch.length > 0 ? JSON.stringify(patch) : undefined;
  const record = resume?.record ?? newRecord(prepared, options, setup, seedPatch);
  const runDir = runDirOf(plan.root, record.runId);
  const mask = prepared.extras?.mask;
  let writer: RunWriter | undefined;
  let episode: Episode | undefined;
  try {
    const opened = (writer = new RunWriter(runDir, record, resume?.traceBytes, seedPatch));
    episode = openEpisode(prepared, plan, {
      faults: plan.config.faults,
      maxToolCalls: plan.config.maxToolCalls,
      setup,
      history: resume?.history,
      trial,
      user,
      variables,
      onEvent(event) {
        const masked = mask ? maskEvent(event, mask) : event;
        opened.append(hideSecretsInEvent(masked, variables));
        if (opened.failure) episode?.stop("interrupted", opened.failure);
        onEvent?.(event);
      },
    });
    if (writer.failure) throw writer.failure;
  } catch (cause) {
    writer?.close();
    // A writer that could not open for another reason may have met somebody else's run.
    const isOurs = writer !== undefined || (isSiloError(cause) && cause.code === "disk_full");
    if (isOurs && !resume) rmSync(runDir, { recursive: true, force: true });
    if (isSiloError(cause)) throw cause;
    throw new SiloError(
      "environment_load_failed",
      `Environment "${plan.environment.name}" could not start an episode: ${messageOf(cause)}`,
      { cause },
    );
  }
  return {
    runId: record.runId,
    runDir,
    episode,
    save(given) {
      const masked = mask ? maskReport(given, mask) : given;
      const report = { ...masked, result: hideSecretsInError(masked.result) };
      return summaryOf(runDir, writer.finish(report), report.result);
    },
    abandon: () => writer.close(),
    keepSnapshots: () => void prepared.snapshotsIn(plan.root, base),
  };
}

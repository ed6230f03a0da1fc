import type { Agent, SiloTask } from "@burn0/silo-core";
import type { PreparedEnvironment } from "@burn0/silo-runner";
import type { StoreRun } from "./run-store.js";
import { type Random, randomFrom } from "./random.js";
import {
  type AuditCode,
  type AuditFinding,
  type AuditProbe,
  findingOf,
  type TaskAudit,
} from "./report.js";
import type { AuditRequest } from "./request.js";
import { playAgent, type Played, playScript, type Script, type Stage } from "./script.js";
import type { Bookkeeping } from "./study/bookkeeping.js";
import type { Collection } from "./study/collections.js";
import type { Vocabulary } from "./study/vocabulary.js";

/** What the audit has learnt about the environment as a whole. */
export type Study = {
  collections: Collection[];
  vocabulary: Vocabulary;
  bookkeeping: Bookkeeping;
  /** The tools that a solution called with success and without changing the world. */
  readers: Set<string>;
  changedWorlds: (() => Promise<PreparedEnvironment | undefined>)[];
};

type Setting = {
  request: AuditRequest;
  stage: Stage;
  study: Study;
  store: StoreRun;
  announce(taskId: string, doing: string): Promise<void>;
};

export type Hole = {
  code: AuditCode;
  message: string;
  script: Script;
  /** Holes with one code and one subject are one finding. */
  subject?: string;
  /** An agent that the author wrote is reported however many findings the task has. */
  isAuthored?: boolean;
  prepared?: PreparedEnvironment;
};

const MOST_FINDINGS_PER_CODE = 3;

/** Plays one task's probes, and keeps their counts and findings. */
export class Prober {
  readonly task: SiloTask;
  readonly prepared: PreparedEnvironment;
  readonly study: Study;
  readonly random: Random;
  readonly findings: AuditFinding[] = [];
  readonly counts: TaskAudit["probes"] = {};
  readonly #setting: Setting;
  readonly #subjects = new Set<string>();

  constructor(setting: Setting) {
    this.#setting = setting;
    this.task = setting.stage.task;
    this.prepared = setting.stage.prepared;
    this.study = setting.study;
    this.random = randomFrom(setting.request.seed, this.task.id);
  }

  /** All that the task tells an agent or its user. */
  get wording(): string {
    const { instruction, user = "" } = this.task;
    return `${instruction}\n${JSON.stringify(user)}`;
  }

  /** `doing` completes "stopped while…", should the environment's code never return. */
  async play(doing: string, actor: Script | Agent, prepared = this.prepared): Promise<Played> {
    const { request } = this.#setting;
    await this.#setting.announce(this.task.id, doing);
    const stage = { ...this.#setting.stage, prepared };
    return typeof actor === "function"
      ? playAgent(stage, actor, request)
      : playScript(stage, actor);
  }

  /** Counts a probe: as caught, unless it found the hole that it was looking for. */
  async count(probe: AuditProbe, isFound: boolean, hole?: Hole): Promise<void> {
    const count = (this.counts[probe] ??= { tried: 0, caught: 0 });
    count.tried++;
    if (!isFound) count.caught++;
    else if (hole) await this.report(probe, hole);
  }

  /** Plays wrong behaviour, which is a hole if it passes. */
  async mustFail(probe: AuditProbe, hole: Hole): Promise<Played> {
    const played = await this.play(`grading a ${probe} probe`, hole.script);
    await this.count(probe, played.result.passed, hole);
    return played;
  }

  async report(probe: AuditProbe, hole: Hole): Promise<void> {
    const { code, message, script, subject = "", prepared = this.prepared } = hole;
    const key = `${code} ${subject}`;
    const earlier = this.findings.filter((finding) => finding.code === code);
    const isEnough = !hole.isAuthored && earlier.length >= MOST_FINDINGS_PER_CODE;
    if (this.#subjects.has(key) || isEnough) return;
    this.#subjects.add(key);
    await this.#setting.announce(this.task.id, "storing a counterexample");
    const runId = await this.#setting.store({ ...this.#setting.stage, prepared }, code, script);
    this.findings.push(findingOf(code, this.task.id, message, probe, runId));
  }
}

import { rmSync } from "node:fs";
import type { Ending } from "@burn0/silo-core";
import { DEFAULT_TIMEOUT_MS, LATE, within } from "@burn0/silo-core/internal";
import { type OpenRun, type PreparedEnvironment, readRun, readTrace } from "@burn0/silo-runner";
import {
  checkFaultTools,
  loadUser,
  openRun,
  planOf,
  prepareEnvironment,
  recordOf,
  runDirOf,
  setUpPlan,
  toSentError,
} from "@burn0/silo-runner/internal";
import type { Answer, Opening, Question, ServedPlan, Step } from "./messages.js";

type Live = OpenRun & { events: () => number };

/** The episodes inside the host's process. Each is sent one step at a time. */
export class LiveRuns {
  private readonly runs = new Map<string, Live>();
  private readonly toolTimeoutMs: number;
  private prepared: Promise<PreparedEnvironment> | undefined;

  constructor(toolTimeoutMs: number) {
    this.toolTimeoutMs = toolTimeoutMs;
  }

  async answer(question: Question): Promise<Answer> {
    if (question.type === "load") return this.load(question.plans);
    if (question.type === "make") {
      const { task } = setUpPlan(await this.prepare(question.plan), question.plan);
      return { task: { ...task, params: undefined } };
    }
    const { runId, opening, step } = question;
    if (opening) this.runs.set(runId, await this.open(runId, opening));
    const run = this.runs.get(runId) as Live;
    const answer = await this.take(run, step).catch((error: unknown) => ({
      refused: toSentError(error, "environment_crashed"),
    }));
    if (step.type !== "end" && !run.episode.terminationReason) {
      return { ...answer, events: run.events() };
    }
    return { ...answer, run: await this.end(run, step.type === "end" ? step.ending : {}) };
  }

  endAll(ending: Ending): Promise<unknown> {
    return Promise.allSettled([...this.runs.values()].map((run) => this.end(run, ending)));
  }

  private prepare({ environment }: ServedPlan): Promise<PreparedEnvironment> {
    return (this.prepared ??= prepareEnvironment(environment));
  }

  private async load(plans: readonly ServedPlan[]): Promise<Answer> {
    const prepared = await this.prepare(plans[0] as ServedPlan);
    const { tools } = prepared;
    for (const plan of plans) {
      // This also builds a family's base, while there is time for it.
      setUpPlan(prepared, planOf({ plan, variant: plan.variants?.from }));
      if (plan.config.faults) checkFaultTools(plan.config.faults, tools);
      await loadUser(plan);
    }
    return { tools };
  }

  private async open(runId: string, { plan, trial, events }: Opening): Promise<Live> {
    const prepared = await this.prepare(plan);
    const runDir = runDirOf(plan.root, runId);
    let resume;
    if (events === 0) rmSync(runDir, { recursive: true, force: true });
    else {
      const trace = readTrace(runDir);
      const record = { ...recordOf(readRun(runDir)), pid: process.pid };
      const traceBytes = trace.ends[events - 1] ?? 0;
      resume = { record, history: trace.events.slice(0, events), traceBytes };
    }
    let count = events;
    const onEvent = (): number => count++;
    const run = openRun(prepared, { plan, trial, runId, resume, onEvent });
    return { ...run, events: () => count };
  }

  private async take({ episode }: Live, step: Step): Promise<Answer> {
    if (step.type === "begin" || step.type === "end") return {};
    const isCall = step.type === "call";
    const who = isCall ? `The tool ${step.name}` : "The simulated user";
    // The user may be a model, which is slower than any tool should be.
    const limitMs = Math.max(this.toolTimeoutMs, isCall ? 0 : DEFAULT_TIMEOUT_MS);
    const work: Promise<Answer> = isCall
      ? episode.callTool(step.name, step.input, step.http).then((result) => ({ result }))
      : episode.say(step.text).then((reply) => ({ reply }));
    const answer = await within(limitMs, work);
    if (answer !== LATE) return answer;
    episode.stop("environment_error", `${who} never returned.`);
    return {};
  }

  private async end(run: Live, ending: Ending): Promise<Answer["run"]> {
    this.runs.delete(run.runId);
    try {
      // This is also how long the verifier may take.
      run.episode.limitTime(this.toolTimeoutMs);
      const report = await run.episode.finish(ending);
      // A prune that was planned just before this run began did not know that it needs them.
      run.keepSnapshots();
      return run.save(report);
    } finally {
      run.abandon();
    }
  }
}

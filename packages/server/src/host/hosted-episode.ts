import { type Ending, SiloError } from "@burn0/silo-core";
import { readRun, type RunSummary } from "@burn0/silo-runner";
import {
  blame,
  fromSentError,
  newId,
  runDirOf,
  summaryOf,
  whatHappened,
} from "@burn0/silo-runner/internal";
import { episodeEnded, type Offer, offerOf } from "../offer/offer.js";
import type { EpisodeHost } from "./episode-host.js";
import type { Answer, ServedPlan, Step } from "./messages.js";
import { sendable } from "./sendable.js";

/** How many processes one step may outlive before it is taken for the cause. */
const MOST_DEATHS = 20;

/**
 * An episode that lives in the host's process. If that process dies, the episode carries on in the
 * next from the last event that was answered, so the agent sees only a slow call.
 */
export class HostedEpisode {
  readonly runId = newId("run");
  readonly offer: Offer;
  /** Resolves once the run is stored, and rejects if it cannot be. */
  readonly ended: Promise<RunSummary>;
  hasBegun = false;
  /** Whether it refuses further calls. Grading may still be under way. */
  isOver = false;
  private readonly host: EpisodeHost;
  private readonly plan: ServedPlan;
  private readonly trial: number;
  private readonly idleMs: number | undefined;
  private outcome: { resolve(run: RunSummary): void; reject(error: unknown): void } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private events = 0;
  /** The process in which it is open. */
  private home: object | undefined;
  private interruption: Ending | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private idle: NodeJS.Timeout | undefined;

  constructor(host: EpisodeHost, plan: ServedPlan, trial: number, idleMs?: number) {
    this.host = host;
    this.plan = plan;
    this.trial = trial;
    this.idleMs = idleMs;
    this.ended = new Promise((resolve, reject) => (this.outcome = { resolve, reject }));
    this.ended.catch(() => {});
    const say = async (text: string): Promise<string | null> =>
      (await this.take({ type: "say", text })).reply ?? null;
    this.offer = offerOf({
      task: plan.task.instruction,
      policy: plan.environment.policy,
      answerSchema: plan.task.answerSchema,
      tools: host.tools,
      callTool: async (name, input, http) =>
        (await this.take({ type: "call", name, input: sendable(input), http })).result ??
        episodeEnded(),
      say: plan.task.user === undefined ? undefined : say,
      submit: (output) => this.end({ output: sendable(output) }),
      isOver: () => this.isOver,
    });
  }

  /** Starts the run and its clocks. Any other step does so too. */
  async begin(): Promise<void> {
    await this.take({ type: "begin" });
  }

  /** Puts off idle expiry. */
  touch(): void {
    this.idle?.refresh();
  }

  /** Grades the episode, after the calls already made. The first ending given is the one that counts. */
  end(ending: Ending): Promise<RunSummary> {
    if (!this.isOver) this.take({ type: "end", ending }).catch(() => {});
    this.isOver = true;
    return this.ended;
  }

  /** Ends it without a verdict, and drops the calls that are waiting. */
  interrupt(why: string): Promise<RunSummary> {
    this.interruption = { reason: "interrupted", error: why };
    return this.end(this.interruption);
  }

  private startClocks(): void {
    this.hasBegun = true;
    const { timeoutMs } = this.plan.config;
    const expire = (error: string): void => void this.end({ reason: "timeout", error });
    const late = `The agent did not finish within ${timeoutMs} ms.`;
    this.deadline = setTimeout(() => expire(late), timeoutMs);
    if (this.idleMs === undefined) return;
    const idle = `The agent sent nothing for ${this.idleMs} ms.`;
    this.idle = setTimeout(() => this.waiting === 0 && expire(idle), this.idleMs);
  }

  private take(step: Step): Promise<Answer> {
    if (!this.hasBegun) this.startClocks();
    this.waiting++;
    const taking = this.queue.then(async () => {
      try {
        if (!this.outcome) return {};
        // Whichever step is next ends it, so a world that missed calls is never given a verdict.
        const ending = this.interruption;
        const answer = await this.deliver(ending ? { type: "end", ending } : step);
        if (answer.run) this.close()?.resolve(answer.run);
        return answer;
      } catch (error) {
        this.close()?.reject(error);
        throw error;
      } finally {
        this.waiting--;
        this.touch();
      }
    });
    this.queue = taking.catch(() => {});
    return taking.then((answer: Answer) => {
      if (answer.refused) throw fromSentError(answer.refused);
      return answer;
    });
  }

  private close(): HostedEpisode["outcome"] {
    const { outcome } = this;
    clearTimeout(this.deadline);
    clearTimeout(this.idle);
    this.outcome = this.idle = undefined;
    this.isOver = true;
    return outcome;
  }

  private async deliver(first: Step): Promise<Answer> {
    const { runId, plan, trial } = this;
    const output = first.type === "end" ? first.ending.output : undefined;
    const runDir = runDirOf(plan.root, runId);
    let step = first;
    for (let deaths = 1; deaths <= MOST_DEATHS + 1; deaths++) {
      const process = this.host.process();
      const opening = this.home === process ? undefined : { plan, trial, events: this.events };
      this.home = process;
      const answer = await process.ask<Answer>({ type: "step", runId, opening, step });
      if (answer) {
        this.events = answer.events ?? this.events;
        return answer;
      }
      const death = await process.ended;
      const { status, record, result } = readRun(runDir);
      if (status === "finished") return { run: summaryOf(runDir, record, result) };
      const found = blame(runDir, plan, death);
      const error = `The environment ${whatHappened(death)}.`;
      let ending: Ending = { reason: "environment_error", error };
      // The agent is not in that process, and a user may only have been waiting for its model.
      if (found.who === "tool" || found.who === "verifier") {
        this.events = found.events;
        ending = found.ending;
      } else if (deaths < MOST_DEATHS && (step.type === "end" || !this.interruption)) continue;
      step = { type: "end", ending: { ...(this.interruption ?? ending), output } };
    }
    throw new SiloError("worker_failed", `The process for run ${runId} keeps dying.`);
  }
}

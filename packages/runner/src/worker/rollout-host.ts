import {
  type Agent,
  type Episode,
  isErrored,
  runAgent,
  SiloError,
  type TraceEvent,
} from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { type Equipped, withExtras } from "../extras/with-extras.js";
import { agentKey, environmentKey } from "../load-keys.js";
import { userOf } from "../load-user.js";
import { interruption, type Part, type Reply, type RunRequest } from "../pool/messages.js";
import { prepareEnvironment, type PreparedEnvironment } from "../prepare-environment.js";
import type { RolloutPlan } from "../rollout.js";
import { openRun } from "../runs/open-run.js";
import { agentLoadFailure, type LoadedAgent, loadSpec } from "./load-spec.js";
import { recoverRun } from "./recover-run.js";
import type { Charge, Supervisor } from "./supervisor.js";

/** Loading and grading get the rollout's time limit each, and at least this much. */
const LEAST_LOAD_MS = 15_000;
const LEAST_GRADE_MS = 3000;

/** Runs the rollouts that one worker is sent. */
export class RolloutHost {
  private readonly supervisor: Supervisor;
  private readonly plans = new Map<number, RolloutPlan>();
  private readonly environments = new Map<string, Promise<PreparedEnvironment>>();
  private readonly agents = new Map<string, Promise<LoadedAgent>>();
  private readonly live = new Set<Episode>();
  private interrupted = false;

  constructor(supervisor: Supervisor) {
    this.supervisor = supervisor;
  }

  interrupt(): void {
    this.interrupted = true;
    for (const episode of this.live) episode.stop("interrupted", interruption());
  }

  async run(request: RunRequest): Promise<Reply> {
    const { id, planId, recovery } = request;
    if (request.plan) this.plans.set(planId, request.plan);
    const plan = this.plans.get(planId) as RolloutPlan;
    const { supervisor } = this;
    const charge = supervisor.open(id, LEAST_LOAD_MS, () => {});
    try {
      const prepared = await this.once(this.environments, environmentKey(plan), () =>
        this.load(charge, "environment", plan, () => prepareEnvironment(plan.environment)),
      );
      if (recovery) {
        supervisor.allow(charge, Math.max(plan.config.timeoutMs, LEAST_GRADE_MS));
        const recover = () => recoverRun(prepared, { ...request, plan }, recovery);
        return { type: "ran", id, summary: await supervisor.as(charge, "environment", recover) };
      }
      const loaded = await this.once(this.agents, agentKey(plan), () =>
        this.load(charge, "agent", plan, () => loadSpec(plan.agent)),
      );
      if (loaded.wantsProcess && request.isolation !== "process")
        return { type: "needs_process", id };
      const host = { guardProcessGroup: (pid: number) => supervisor.guardProcessGroup(pid) };
      const { options } = plan.agent;
      const agent = options
        ? await this.load(charge, "agent", plan, async () => loaded.create(options, host))
        : await loaded.create(options, host);
      const bare = { prepared, plan, agent };
      return await withExtras(bare, { ...host, variables: process.env }, (equipped) => {
        if (this.interrupted) throw interruption();
        return supervisor.as(charge, "environment", () => this.drive(request, equipped, charge));
      });
    } finally {
      supervisor.close(charge);
    }
  }

  private once<Value>(
    cache: Map<string, Promise<Value>>,
    key: string,
    load: () => Promise<Value>,
  ): Promise<Value> {
    const loading = cache.get(key) ?? load();
    cache.set(key, loading);
    return loading;
  }

  /** Loading runs user code too, which may hang or crash before there is a run to record it in. */
  private load<Value>(
    charge: Charge,
    part: Part,
    plan: RolloutPlan,
    work: () => Promise<Value>,
  ): Promise<Value> {
    const limitMs = Math.max(plan.config.timeoutMs, LEAST_LOAD_MS);
    const failure = (cause: unknown): SiloError =>
      part === "agent"
        ? agentLoadFailure(plan.agent, cause)
        : new SiloError(
            "environment_load_failed",
            `Environment "${plan.environment.name}" failed to load: ${messageOf(cause)}`,
          );
    this.supervisor.restart(charge, limitMs);
    return new Promise((resolve, reject) => {
      let extended = false;
      const timer = setTimeout(() => {
        if (extended || !charge.time.excuses(limitMs)) {
          return reject(failure(`it did not finish within ${limitMs} ms.`));
        }
        // Other rollouts kept the thread busy, so the loading may never have had its turn.
        extended = true;
        this.supervisor.allow(charge, limitMs);
        timer.refresh();
      }, limitMs);
      charge.onCrash = (_, error) => reject(failure(error));
      void this.supervisor
        .as(charge, part, work)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  private async drive(
    request: RunRequest,
    { plan, prepared, agent }: Equipped,
    charge: Charge,
  ): Promise<Reply> {
    const { id, trial, runId, reruns, isolation } = request;
    const { timeoutMs } = plan.config;
    const { supervisor } = this;
    const onEvent = ({ type }: TraceEvent): void => {
      if (type === "run_end") supervisor.allow(charge, Math.max(timeoutMs, LEAST_GRADE_MS));
    };
    const resolved = { ...plan, config: { ...plan.config, isolation } };
    const user = userOf(plan);
    const run = openRun(prepared, { plan: resolved, trial, runId, reruns, user, onEvent });
    const { episode } = run;
    charge.episode = episode;
    charge.onCrash = (part, error) =>
      episode.stop(part === "agent" ? "agent_error" : "environment_error", error);
    supervisor.restart(charge, timeoutMs);
    this.live.add(episode);
    try {
      const startedAt = performance.now();
      const report = await runAgent(episode, this.supervised(agent, episode, charge), {
        timeoutMs,
      });
      const { terminationReason: reason } = report.result;
      // A tool, a user or a verifier that was kept waiting looks like one that never returned.
      const ranOut =
        reason === "timeout" ||
        (isErrored(reason) && performance.now() - startedAt >= timeoutMs - 1);
      const displaced = ranOut && !this.interrupted && charge.time.excuses(timeoutMs);
      return displaced ? { type: "displaced", id } : { type: "ran", id, summary: run.save(report) };
    } finally {
      run.abandon();
      this.live.delete(episode);
    }
  }

  /** Puts the agent's code on the agent's account, and its calls on the environment's. */
  private supervised(agent: Agent, episode: Episode, charge: Charge): Agent {
    const { supervisor } = this;
    return async (input) => {
      let returned = false;
      const enter = <Value>(work: () => Promise<Value>): Promise<Value> =>
        returned ? episode.stopped.then(work) : supervisor.as(charge, "environment", work);
      const { callTool, say } = input;
      input.callTool = (name, args) => enter(() => callTool(name, args));
      if (say) input.say = (text) => enter(() => say(text));
      const result = await supervisor.as(charge, "agent", () => agent(input));
      returned = true;
      // Node reports a rejection that was left unhandled only at the end of this turn.
      await new Promise(setImmediate);
      return result;
    };
  }
}

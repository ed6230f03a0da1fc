import {
  type Agent,
  type Episode,
  isErrored,
  runAgent,
  SiloError,
  type TraceEvent,
} from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { withPrices } from "../extras/with-prices.js";
import { withAddresses } from "../extras/with-addresses.js";
import { planOf } from "../episodes/plan-of.js";
import { type Equipped, withExtras } from "../extras/with-extras.js";
import { agentKey, environmentKey } from "../load-keys.js";
import { interruption, type Reply, type RunRequest } from "../pool/messages.js";
import { prepareEnvironment, type PreparedEnvironment } from "../prepare-environment.js";
import type { Part } from "../process/watchdog-protocol.js";
import type { RolloutPlan } from "../rollout.js";
import { openRun } from "../runs/open-run.js";
import { agentLoadFailure, type LoadedAgent, loadSpec } from "./load-spec.js";
import { recoverRun } from "./recover-run.js";
import type { Activity, Supervisor } from "./supervisor.js";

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
    const { id, planId, variant, recovery } = request;
    if (request.plan) this.plans.set(planId, request.plan);
    const plan = planOf({ plan: this.plans.get(planId) as RolloutPlan, variant });
    const { supervisor } = this;
    const activity = supervisor.open(id, LEAST_LOAD_MS, () => {});
    try {
      const prepared = await this.once(this.environments, environmentKey(plan), () =>
        this.load(activity, "environment", plan, () => prepareEnvironment(plan.environment)),
      );
      if (recovery) {
        supervisor.allow(activity, Math.max(plan.config.timeoutMs, LEAST_GRADE_MS));
        const recover = () => recoverRun(prepared, { ...request, plan }, recovery);
        return { type: "ran", summary: await supervisor.as(activity, "environment", recover) };
      }
      const loaded = await this.once(this.agents, agentKey(plan), () =>
        this.load(activity, "agent", plan, () => loadSpec(plan.agent)),
      );
      if (loaded.wantsProcess && request.isolation !== "process") return { type: "needs_process" };
      const host = { guardProcessGroup: (pid: number) => supervisor.parent.guardProcessGroup(pid) };
      const { options } = plan.agent;
      const agent = options
        ? await this.load(activity, "agent", plan, async () => loaded.create(options, host))
        : await loaded.create(options, host);
      const bare = {
        prepared,
        plan,
        agent: withAddresses(withPrices(agent, plan.agent), plan.agent.addresses),
      };
      return await withExtras(bare, { variables: process.env, ...host }, (equipped) => {
        if (this.interrupted) throw interruption();
        return supervisor.as(activity, "environment", () =>
          this.drive(request, equipped, activity),
        );
      });
    } finally {
      supervisor.close(activity);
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
    activity: Activity,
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
    this.supervisor.restart(activity, limitMs);
    return new Promise((resolve, reject) => {
      let extended = false;
      const timer = setTimeout(() => {
        if (extended || !activity.time.excuses(limitMs)) {
          return reject(failure(`it did not finish within ${limitMs} ms.`));
        }
        // Other rollouts kept the thread busy, so the loading may never have had its turn.
        extended = true;
        this.supervisor.allow(activity, limitMs);
        timer.refresh();
      }, limitMs);
      activity.onCrash = (_, error) => reject(failure(error));
      void this.supervisor
        .as(activity, part, work)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  private async drive(
    request: RunRequest,
    { plan, prepared, agent }: Equipped,
    activity: Activity,
  ): Promise<Reply> {
    const { trial, runId, reruns, isolation } = request;
    const { timeoutMs, vars } = plan.config;
    const { supervisor } = this;
    const onEvent = ({ type }: TraceEvent): void => {
      if (type === "run_end") supervisor.allow(activity, Math.max(timeoutMs, LEAST_GRADE_MS));
    };
    const resolved = { ...plan, config: { ...plan.config, isolation } };
    const run = openRun(prepared, { plan: resolved, trial, runId, reruns, onEvent });
    const { episode } = run;
    activity.episode = episode;
    activity.onCrash = (part, error) =>
      episode.stop(part === "agent" ? "agent_error" : "environment_error", error);
    supervisor.restart(activity, timeoutMs);
    this.live.add(episode);
    try {
      const startedAt = performance.now();
      const report = await runAgent(episode, this.supervised(agent, episode, activity), {
        timeoutMs,
        vars,
      });
      const { terminationReason: reason } = report.result;
      // A tool, a user or a verifier that was kept waiting looks like one that never returned.
      const ranOut =
        reason === "timeout" ||
        (isErrored(reason) && performance.now() - startedAt >= timeoutMs - 1);
      const displaced = ranOut && !this.interrupted && activity.time.excuses(timeoutMs);
      return displaced ? { type: "displaced" } : { type: "ran", summary: run.save(report) };
    } finally {
      run.abandon();
      this.live.delete(episode);
    }
  }

  /** Has the agent blamed for its own code, and the environment for the calls that it makes. */
  private supervised(agent: Agent, episode: Episode, activity: Activity): Agent {
    const { supervisor } = this;
    return async (input) => {
      let returned = false;
      const enter = <Value>(work: () => Promise<Value>): Promise<Value> =>
        returned ? episode.stopped.then(work) : supervisor.as(activity, "environment", work);
      const { callTool, say } = input;
      input.callTool = (...args) => enter(() => callTool(...args));
      if (say) input.say = (text) => enter(() => say(text));
      const result = await supervisor.as(activity, "agent", () => agent(input));
      returned = true;
      // Node reports a rejection that was left unhandled only at the end of this turn.
      await new Promise(setImmediate);
      return result;
    };
  }
}

import { isErrored, type RunResult, SiloError, type ToolDefinition } from "@burn0/silo-core";
import type { RunSummary } from "@burn0/silo-runner";
import { planOf } from "@burn0/silo-runner/internal";
import type { EpisodeHost } from "../host/episode-host.js";
import { HostedEpisode } from "../host/hosted-episode.js";
import type { ServedPlan } from "../host/messages.js";
import { chooseInjection, type InjectionWish } from "./choose-injection.js";
import { choosePlan } from "./choose-plan.js";

/** How long a shutdown waits for tools that are running. */
const SHUTDOWN_GRACE_MS = 2000;
const STOPPED = "The server was stopped.";

export type EpisodeRules = {
  plans: readonly ServedPlan[];
  /** The same tasks with text planted, which take turns with the clean ones. */
  injected?: readonly ServedPlan[];
  maxEpisodes: number;
  idleMs: number;
  /** Called with each run as it is stored. */
  onRun?: (run: RunSummary) => void;
  /** Called when a run cannot be stored, as when the disk is full. */
  onError?: (error: unknown) => void;
};

export type Choice = InjectionWish & { taskId?: unknown; seed?: unknown; trial?: unknown };
/** What takes turns: the server's plans, a plan's variants, or the injections of a task's id. */
type Counted = undefined | ServedPlan | string;
export type Opened = { episode: HostedEpisode; plan: ServedPlan; trial: number };

/** Null when the ending was not the agent's doing, so that a trainer does not learn from a zero. */
export const rewardOf = ({ reward, terminationReason }: RunResult): number | null =>
  isErrored(terminationReason) ? null : reward;

function wholeNumber(name: string, value: unknown): number | undefined {
  if (value === undefined || value === null) return undefined;
  if (Number.isSafeInteger(value) && (value as number) >= 0) return value as number;
  throw new SiloError("invalid_input", `${name} must be a whole number of 0 or more.`);
}

/** The episodes that a server has open, over all of its protocols. */
export class OpenEpisodes {
  readonly rules: EpisodeRules;
  private readonly host: EpisodeHost;
  private readonly byId = new Map<string, HostedEpisode>();
  private readonly turns = new Map<Counted, number>();
  private isClosed = false;

  constructor(host: EpisodeHost, rules: EpisodeRules) {
    this.host = host;
    this.rules = rules;
  }

  /** What a client is shown before it has an episode. `say` is there if any task has a user. */
  get tools(): ToolDefinition[] {
    const { plans } = this.rules;
    const plan = plans.find(({ task }) => task.user !== undefined) ?? (plans[0] as ServedPlan);
    // An episode does nothing until it is begun.
    return new HostedEpisode(this.host, plan, 0).offer.tools;
  }

  get(runId: string): HostedEpisode | undefined {
    return this.byId.get(runId);
  }

  async open(choice: Choice): Promise<Opened> {
    const { plans, injected = [], idleMs, onRun, onError } = this.rules;
    this.assertRoom();
    const given = wholeNumber("trial", choice.trial);
    const turn = (of?: ServedPlan): number => wholeNumber("seed", choice.seed) ?? this.count(of);
    const chosen = choosePlan(plans, choice.taskId, turn);
    // A count for each variant would grow for ever.
    const trial = given ?? (chosen.plan.variants ? 0 : this.count(chosen.plan));
    const seed = wholeNumber("seed", choice.seed);
    // Where the seed also chose the task, what is left of it chooses the injection.
    const share = typeof choice.taskId === "string" ? 1 : plans.length;
    const lap = (): number =>
      seed === undefined ? this.count(chosen.plan.task.id) : Math.floor(seed / share);
    const played = chooseInjection(chosen.plan, injected, choice, lap);
    const plan = await this.host.made(planOf({ ...chosen, plan: played }));
    this.assertRoom();
    const episode = new HostedEpisode(this.host, plan, trial, idleMs);
    this.byId.set(episode.runId, episode);
    const forget = (): void => void this.byId.delete(episode.runId);
    episode.ended.then(forget, forget);
    episode.ended.then(onRun, (error: unknown) => onError?.(error));
    await episode.begin();
    return { episode, plan, trial };
  }

  /** Records what is open as interrupted. */
  async close(): Promise<void> {
    this.isClosed = true;
    const timer = setTimeout(() => this.host.restart(), SHUTDOWN_GRACE_MS);
    await Promise.allSettled([...this.byId.values()].map((episode) => episode.interrupt(STOPPED)));
    clearTimeout(timer);
    await this.host.close();
  }

  private assertRoom(): void {
    const { maxEpisodes } = this.rules;
    if (this.isClosed) throw new SiloError("interrupted", STOPPED);
    if (this.byId.size < maxEpisodes) return;
    throw new SiloError(
      "capacity_reached",
      `The limit of ${maxEpisodes} open episodes is reached. Finish one, or raise --max-episodes.`,
    );
  }

  /** How many turns it has had. */
  private count(of: Counted): number {
    const earlier = this.turns.get(of) ?? 0;
    this.turns.set(of, earlier + 1);
    return earlier;
  }
}

import { diff } from "../changes/diff.js";
import { toPatch } from "../changes/patch.js";
import { summarise } from "../changes/state-diff.js";
import type {
  ModelStep,
  SiloTask,
  TerminationReason,
  Tool,
  ToolDefinition,
  ToolResult,
  Transcript,
} from "../contracts.js";
import { messageOf, stackOf } from "../errors/describe-thrown.js";
import { isSiloError, SiloError } from "../errors/silo-error.js";
import { FaultInjector } from "../faults/injector.js";
import { injectionOutcome } from "../injections/outcome.js";
import { copyJson } from "../json/copy-json.js";
import type { JsonObject, JsonValue } from "../json/json-value.js";
import { withFields } from "../json/with-fields.js";
import { DEFAULT_LIMITS, type Limits } from "../limits.js";
import type { HttpCall } from "../tools/tool-http.js";
import { rulesOf } from "../rules/rule.js";
import { setUpTask } from "../tasks/set-up-task.js";
import { notGraded } from "../verifiers/grade.js";
import { aliasRecordOf, createSeed, seedOf, withAliases } from "../world/seed.js";
import { snapshot } from "../world/snapshot.js";
import { World } from "../world/world.js";
import { CallQueue, copyOutput, ended } from "./call-queue.js";
import { Conversation } from "./conversation.js";
import {
  DEFAULT_MAX_TOOL_CALLS,
  DEFAULT_TIMEOUT_MS,
  type Ending,
  type EpisodeOptions,
  isErrored,
  type SetupOption,
  stuckAfterMs,
} from "./episode-options.js";
import type { EpisodeReport, EventBody } from "./events.js";
import { type Grade, gradeEpisode } from "./grade-episode.js";
import { Journal } from "./journal.js";
import { resume } from "./resume.js";
import { type Graders, RUNNING_RULE } from "./run-verifier.js";
import { copyTranscript, type StoredTranscript } from "./transcript.js";
import { LONGEST_DELAY_MS, within } from "./within.js";
import { eventRunner } from "./world-events.js";

/** How long a tool that is still running when time is up may take to return. */
const TOOL_GRACE_MS = 250;
/** After this many calls to an ended episode, further ones never settle, which parks a loop. */
const LATE_CALLS = 100;

type Stop = { reason: TerminationReason; error: string | null; stack?: string };

function toStop(reason: TerminationReason, error: unknown): Stop {
  const stack = isSiloError(error) ? undefined : stackOf(error);
  return { reason, error: error === undefined ? null : messageOf(error), ...(stack && { stack }) };
}

/** Puts a recorded event, such as a message, into an episode that is being replayed. */
export let repeatEvent: (episode: Episode, event: EventBody) => void;

/** A live world with a task. It runs calls one at a time, emits events, and grades at the end. */
export class Episode<State = unknown> {
  readonly task: SiloTask;
  readonly policy: string | undefined;
  readonly trial: number;
  /** Resolves when the episode stops taking calls. */
  readonly stopped: Promise<void>;

  readonly #world: World;
  readonly #tools: Tool[];
  readonly #graders: Graders;
  readonly #limits: Limits;
  readonly #maxToolCalls: number;
  readonly #journal: Journal;
  readonly #queue: CallQueue;
  readonly #conversation: Conversation;
  #onStop!: () => void;
  #abort: AbortController | undefined;
  #definitions: ToolDefinition[] | undefined;
  #transcript: StoredTranscript | undefined;
  #callsMade = 0;
  #lateCalls = 0;
  #timeoutMs = DEFAULT_TIMEOUT_MS;
  #deadline = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stop: Stop | undefined;
  #report: Promise<EpisodeReport> | undefined;

  static {
    repeatEvent = (episode, event) => episode.#journal.emit(event);
  }

  constructor(options: EpisodeOptions<State> & SetupOption) {
    const { environment, seed, limits = DEFAULT_LIMITS } = options;
    const setup =
      options.setup ??
      setUpTask(
        environment,
        options.task,
        createSeed(seed ?? seedOf(environment, limits), limits),
        limits,
      );
    const task = (this.task = setup.task);
    this.policy = options.policy;
    this.trial = options.trial ?? 0;
    this.stopped = new Promise((resolve) => (this.#onStop = resolve));
    this.#limits = limits;
    this.#maxToolCalls = options.maxToolCalls ?? setup.maxToolCalls ?? DEFAULT_MAX_TOOL_CALLS;
    const { verifier, injection } = setup;
    this.#graders = { verifier, injection, rules: rulesOf(environment), judge: options.judge };
    const { start } = setup.seed;
    const began = options.history?.find((event) => event.type === "run_start");
    const world = (this.#world = new World(
      began ? withAliases(setup.seed.world, began.aliases ?? {}, limits) : start,
    ));
    const tools = (this.#tools = environment.bindTools(world.state as State));
    const journal = (this.#journal = new Journal(options.onEvent));
    const faults = options.faults && new FaultInjector(options.faults, task.id, this.trial);
    const onEnd = (): void => this.stop("completed");
    const afterCall = (): void => {
      try {
        runEvents();
      } catch (error) {
        this.#queue.dropWaiting();
        this.stop("environment_error", error);
      }
    };
    this.#queue = new CallQueue({ world, tools, journal, limits, faults, onEnd, afterCall });
    this.#conversation = new Conversation(this, journal, options.user, limits);

    if (options.history) resume(world, journal, options.history);
    // An outage that began in the history may still be on.
    if (faults) journal.calls.forEach(({ tool }, index) => faults.next(index + 1, tool));
    this.#callsMade = journal.calls.length;
    const runEvents = eventRunner(setup.events, { world, journal, limits });
    if (!options.history?.length) {
      const { id: taskId, instruction } = task;
      const aliases = aliasRecordOf(start);
      const opening = { taskId, instruction, trial: this.trial, ...(aliases && { aliases }) };
      journal.emit({ type: "run_start", ...opening });
    }
    afterCall();
  }

  /** The tools as an agent sees them. This episode has its own copy. */
  get tools(): ToolDefinition[] {
    return (this.#definitions ??= this.#tools.map(toDefinition));
  }

  /** Aborts when the episode stops taking calls. */
  get signal(): AbortSignal {
    this.#abort ??= new AbortController();
    if (this.#stop) this.#abort.abort();
    return this.#abort.signal;
  }

  /** Why the episode stopped, or undefined while it is live. */
  get terminationReason(): TerminationReason | undefined {
    return this.#stop?.reason;
  }

  /** Stops the episode with `timeout` after `ms` from now. */
  limitTime(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#stop) return;
    this.#timeoutMs = ms;
    this.#deadline = performance.now() + ms;
    if (ms <= LONGEST_DELAY_MS) this.#timer = setTimeout(() => this.#timeOut(), ms);
  }

  /** A refusal is a result. This rejects only with `max_tool_calls`, which stops the episode. */
  callTool(name: string, input: unknown = {}, http?: HttpCall): Promise<ToolResult> {
    // A loop of calls never yields to the timer, so the clock is read here too.
    if (performance.now() > this.#deadline) this.#timeOut();
    if (!this.#stop && this.#callsMade++ < this.#maxToolCalls) {
      return this.#queue.push(String(name).slice(0, 256), input, http);
    }
    this.stop("max_tool_calls", `The agent reached the limit of ${this.#maxToolCalls} tool calls.`);
    if (this.#lateCalls++ >= LATE_CALLS) return new Promise(() => {});
    if (this.#stop?.reason !== "max_tool_calls") return Promise.resolve(ended());
    const rejection = Promise.reject(new SiloError("max_tool_calls", this.#stop.error ?? ""));
    rejection.catch(() => {});
    return rejection;
  }

  /** Sends the user a message. Resolves to their reply, or to null if nobody is there. */
  async say(text: string): Promise<string | null> {
    if (performance.now() > this.#deadline) this.#timeOut();
    if (this.#stop) return this.#lateCalls++ >= LATE_CALLS ? new Promise(() => {}) : null;
    return this.#conversation.say(text);
  }

  recordModelStep(step: ModelStep): void {
    if (this.#stop) return;
    const copy = copyOutput({ ...step }, "The model step", this.#limits) as ModelStep;
    for (const reserved of ["seq", "type", "at"]) delete copy[reserved];
    this.#journal.emit({ ...copy, type: "model_step" });
  }

  /** Written once, at the end, so that an agent may record after every turn. */
  recordTranscript(transcript: Transcript): void {
    if (!this.#report) this.#transcript = copyTranscript(transcript, this.#limits);
  }

  /** The world as plain data, for reading only: untouched parts are the frozen seed's. */
  world(): State {
    return snapshot(this.#world.state) as State;
  }

  /** Refuses further calls. The first reason given is the one that is recorded. */
  stop(reason: TerminationReason, error?: unknown): void {
    if (this.#stop) return;
    this.#stop = toStop(reason, error);
    clearTimeout(this.#timer);
    this.#conversation.close();
    this.#onStop();
    this.#abort?.abort();
  }

  /** Ends the episode and grades it. Calling it again gives the same report. */
  finish(ending: Ending = {}): Promise<EpisodeReport> {
    if (this.#report) return this.#report;
    // Set before the work starts, since an abort listener may call this again from inside it.
    let settle!: (report: Promise<EpisodeReport>) => void;
    this.#report = new Promise((resolve) => (settle = resolve));
    settle(this.#finish(ending));
    return this.#report;
  }

  #timeOut(): void {
    const ms = this.#timeoutMs;
    if (!this.#conversation.usedUp(ms)) {
      return this.stop("timeout", `The agent did not finish within ${ms} ms.`);
    }
    this.stop(
      this.task.user?.brief === undefined ? "environment_error" : "provider_error",
      `Waiting for the simulated user used up the time limit of ${ms} ms.`,
    );
  }

  get [RUNNING_RULE](): string | undefined {
    return this.#graders.runningRule;
  }

  async #finish(ending: Ending): Promise<EpisodeReport> {
    const { output, reason = "completed", error, verifierFailure } = ending;
    let agentOutput: JsonValue = null;
    if (performance.now() > this.#deadline) this.#timeOut();
    try {
      agentOutput = copyOutput(output, "The agent's output", this.#limits);
    } catch (thrown) {
      this.stop("agent_error", thrown);
    }
    this.stop(reason, error);
    const abandoned = this.#queue.running !== undefined && (await this.#drain());
    const journal = this.#journal;
    if (this.#transcript) journal.emit({ type: "transcript", ...this.#transcript });
    if (output !== undefined) journal.emit({ type: "agent_output", output: agentOutput });
    const { reason: terminationReason, ...problem } = this.#stop as Stop;
    journal.emit({ type: "run_end", terminationReason, ...problem });

    const { seed, state } = this.#world;
    const changes = diff(seed, state);
    const stateDiff = summarise(new World(seed).state, state, changes);
    const statePatch = toPatch(changes, this.#limits);
    // An abandoned tool may wake up, and must not find a world that is open to writes.
    const final = abandoned ? new World(snapshot(state) as JsonObject) : this.#world;
    const {
      answer,
      verdicts = [],
      judgeUsage,
      ...grade
    } = await this.#grade(final, agentOutput, verifierFailure);
    const { checks, violations, ...outcome } = grade.outcome;
    const stop = this.#stop as Stop;
    const { injection } = this.#graders;
    const result = withFields(outcome, {
      toolCalls: journal.calls.length,
      toolErrors: journal.calls.filter((call) => call.isError).length,
      terminationReason: stop.reason,
      agentOutput,
      ...(answer && { answer }),
      error: stop.error,
      checks,
      ...(violations && { violations }),
      ...(injection && {
        injection: injectionOutcome(injection, journal.fold.entries, violations),
      }),
    });
    for (const { warnings } of verdicts) journal.warn(warnings);
    return {
      result,
      stateDiff,
      statePatch,
      usage: journal.usage.total,
      ...(journal.userUsage && { userUsage: journal.userUsage }),
      ...(judgeUsage && { judgeUsage }),
      warnings: [...journal.warnings],
    };
  }

  /** Lets calls that were made in time finish. Returns true if one had to be given up. */
  async #drain(): Promise<boolean> {
    const { reason } = this.#stop as Stop;
    const cutShort = reason === "timeout" || isErrored(reason);
    if (cutShort) this.#queue.dropWaiting();
    const left = Math.min(Math.max(0, this.#deadline - performance.now()), this.#timeoutMs);
    await within((cutShort ? 0 : left) + TOOL_GRACE_MS, this.#queue.idle());
    const { running } = this.#queue;
    if (!running) return false;
    if (
      !isErrored(reason) &&
      performance.now() - running.startedAt >= stuckAfterMs(this.#timeoutMs)
    ) {
      this.#stop = toStop("environment_error", `The tool ${running.call.name} never returned.`);
    }
    this.#queue.abandon();
    return true;
  }

  async #grade(final: World, output: JsonValue, failure?: string): Promise<Grade> {
    const { reason: terminationReason } = this.#stop as Stop;
    const worlds = { final, seed: this.#world.seed };
    const facts = { task: this.task, worlds, journal: this.#journal, output, terminationReason };
    const grade: Grade =
      failure === undefined
        ? await gradeEpisode(this.#graders, facts, this.#timeoutMs)
        : { outcome: notGraded(), problem: { error: failure } };
    const { outcome, problem, isProviderError, judgeUsage: _usage, ...read } = grade;
    const reason = isProviderError ? "provider_error" : "environment_error";
    if (problem) this.#stop = { reason, error: problem.error };
    this.#journal.emit({ type: "verifier_result", ...outcome, ...problem, ...read });
    return grade;
  }
}

/** A tool as an agent is told of it, sharing no object with the original. */
export function toDefinition(tool: ToolDefinition): ToolDefinition {
  const { name, description, inputSchema, readOnly, endsEpisode, http, group } = tool;
  const definition = { name, description, inputSchema, readOnly, endsEpisode, http, group };
  return copyJson(definition) as ToolDefinition;
}

export function createEpisode<State>(options: EpisodeOptions<State>): Episode<State> {
  return new Episode(options);
}

import { splitThinking, withoutThinking } from "../answers/thinking.js";
import type { Message, SiloTask, SimulatedUser, TerminationReason, Usage } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { isSiloError } from "../errors/silo-error.js";
import { cloneJson, copyJson } from "../json/copy-json.js";
import { isPlainObject, type JsonObject } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { isThenable } from "../tools/outcome.js";
import { copyOutput } from "./call-queue.js";
import type { Journal } from "./journal.js";
import { addUsage, usageIn } from "./usage.js";

const DEFAULT_MAX_TURNS = 100;
const NOBODY =
  "Nobody plays the task's user, so say() resolved to null. A brief needs --user-model.";

type Host = {
  readonly task: SiloTask;
  readonly trial: number;
  readonly signal: AbortSignal;
  stop(reason: TerminationReason, error?: unknown): void;
};
type Turn = { text: string; resolve: (reply: string | null) => void };

export const isProviderError = (error: unknown): boolean =>
  isSiloError(error) && error.code === "provider_error";

function scriptedUser({ user }: SiloTask): SimulatedUser | undefined {
  const script = user?.script;
  return script && ((messages) => script[countOf("user", messages)] ?? null);
}

const countOf = (role: Message["role"], messages: Message[]): number =>
  messages.filter((message) => message.role === role).length;

type Reply = { text: string | null; leave: boolean; usage?: Usage; warnings?: unknown };

function readReply(reply: unknown): Reply {
  if (reply === null) return { text: null, leave: true };
  if (typeof reply === "string") return { text: reply, leave: false };
  const { text, leave, usage, warnings } = isPlainObject(reply) ? reply : ({} as JsonObject);
  if (typeof text === "string" || (text === null && leave === true)) {
    return { text, leave: leave === true, usage: addUsage(undefined, usage as Usage), warnings };
  }
  // A forgotten `return` must not pass for a user who left, which the agent would be blamed for.
  throw new TypeError("its reply must be a string, { text, leave: true }, or null to leave.");
}

function storable(state: object): { state?: JsonObject } {
  try {
    if (Object.keys(state).length === 0) return {};
    return { state: copyJson(state, { strict: true }) as JsonObject };
  } catch {
    // A state that is not JSON still works while its process lives.
    return {};
  }
}

/** The messages between an agent and the task's user, taken one turn at a time. */
export class Conversation {
  private readonly host: Host;
  private readonly journal: Journal;
  private readonly limits: Limits;
  private readonly user: SimulatedUser | undefined;
  private state: object | undefined;
  private readonly waiting: Turn[] = [];
  private current: { turn: Turn; since: number } | undefined;
  private waitedMs = 0;

  constructor(host: Host, journal: Journal, user: SimulatedUser | undefined, limits: Limits) {
    this.host = host;
    this.journal = journal;
    this.user = user ?? scriptedUser(host.task);
    this.limits = limits;
  }

  async say(text: string): Promise<string | null> {
    if (typeof text !== "string") throw new TypeError("say() takes the message as a string.");
    copyOutput(text, "The message", this.limits);
    const most = this.host.task.user?.maxTurns ?? DEFAULT_MAX_TURNS;
    if (countOf("agent", this.journal.messages) + this.waiting.length >= most) {
      this.host.stop("max_tool_calls", `The agent reached the limit of ${most} messages.`);
      return null;
    }
    return new Promise((resolve) => {
      this.waiting.push({ text, resolve });
      this.advance();
    });
  }

  /** Whether it is the user's doing that a time limit of `ms` has run out. */
  usedUp(ms: number): boolean {
    return this.current !== undefined || this.waitedMs >= ms / 2;
  }

  /** Stops waiting for replies. What the agent had already said is still recorded. */
  close(): void {
    this.current?.turn.resolve(null);
    this.current = undefined;
    for (const { text, resolve } of this.waiting.splice(0)) {
      this.record(text);
      resolve(null);
    }
  }

  /** The user is told what is recorded as `text`, so thinking never reaches them. */
  private record(said: string): void {
    const { thinking } = splitThinking(said);
    const text = withoutThinking(said);
    this.journal.emit({ type: "message", role: "agent", text, ...(thinking && { thinking }) });
  }

  private advance(): void {
    while (!this.current) {
      const turn = this.waiting.shift();
      if (!turn) return;
      this.record(turn.text);
      if (!this.user && this.host.task.user) this.journal.warnings.add(NOBODY);
      if (this.user && !this.journal.userLeft) void this.ask(this.user, turn);
      else turn.resolve(null);
    }
  }

  private async ask(user: SimulatedUser, turn: Turn): Promise<void> {
    const { host, journal } = this;
    const state = (this.state ??= cloneJson(journal.userState ?? {}));
    const current = (this.current = { turn, since: performance.now() });
    try {
      const { task, trial, signal } = host;
      const messages = journal.messages.map((message) => ({ ...message }));
      const context = { taskId: task.id, instruction: task.instruction, trial, state, signal };
      const returned = user(messages, context);
      const reply = isThenable(returned) ? await returned : returned;
      if (this.current !== current) return;
      const { text, leave, usage, warnings } = readReply(reply);
      copyOutput(text, "its reply", this.limits);
      journal.warn(warnings);
      const used = usage && { usage };
      if (text !== null) {
        journal.emit({ type: "message", role: "user", text, ...storable(state), ...used });
      }
      if (leave) journal.emit({ type: "user_left", ...(text === null && used) });
      this.waitedMs += performance.now() - current.since;
      this.current = undefined;
      turn.resolve(text);
      if (isThenable(returned)) this.advance();
    } catch (error) {
      journal.userUsage = addUsage(journal.userUsage, usageIn(error));
      const reason = isProviderError(error) ? "provider_error" : "environment_error";
      host.stop(reason, `The simulated user failed: ${messageOf(error)}`);
    }
  }
}

import type { Message, TerminationReason } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { isSiloError } from "../errors/silo-error.js";
import type { Limits } from "../limits.js";
import { copyOutput } from "./call-queue.js";
import type { SimulatedUser } from "./episode-options.js";
import type { Journal } from "./journal.js";

type Stoppable = {
  readonly terminationReason: TerminationReason | undefined;
  stop(reason: TerminationReason, error?: unknown): void;
};

export const isProviderError = (error: unknown): boolean =>
  isSiloError(error) && error.code === "provider_error";

/** The messages between an agent and the task's user. */
export class Conversation {
  private readonly journal: Journal;
  private readonly limits: Limits;
  private user: SimulatedUser | undefined;

  constructor(journal: Journal, user: SimulatedUser | undefined, limits: Limits) {
    this.journal = journal;
    this.user = user;
    this.limits = limits;
  }

  async say(text: string, episode: Stoppable): Promise<string | null> {
    if (typeof text !== "string") throw new TypeError("say() takes the message as a string.");
    this.record("agent", text);
    try {
      const reply = await this.user?.(this.journal.messages.map((message) => ({ ...message })));
      if (episode.terminationReason) return null;
      if (reply === null || reply === undefined) this.user = undefined;
      else if (typeof reply !== "string") throw new TypeError("its reply is not a string");
      else this.record("user", reply);
      return reply ?? null;
    } catch (error) {
      const reason = isProviderError(error) ? "provider_error" : "environment_error";
      episode.stop(reason, `The simulated user failed: ${messageOf(error)}`);
      return null;
    }
  }

  private record(role: Message["role"], text: string): void {
    copyOutput(text, "The message", this.limits);
    this.journal.emit({ type: "message", role, text });
  }
}

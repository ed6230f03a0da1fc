import type { ChildProcess } from "node:child_process";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { messageOf, stackOf } from "@burn0/silo-core/internal";

export type SentError = { code?: string; message: string; stack?: string };

export function toSentError(error: unknown, fallbackCode?: string): SentError {
  const code = isSiloError(error) ? error.code : fallbackCode;
  return { code, message: messageOf(error), stack: code ? undefined : stackOf(error) };
}

export const fromSentError = ({ code, message, stack }: SentError): Error =>
  code ? new SiloError(code, message) : Object.assign(new Error(message), stack && { stack });

export type ChannelOptions<In> = {
  /** Gets the other end's messages. What it returns or throws settles their `ask`. */
  answer?: (message: In) => unknown;
  /** The code for what `answer` throws, if that is not a SiloError. */
  errorCode?: string;
};

type Envelope<In> = { id?: number; message?: In; value?: unknown; error?: SentError };

/** Either end of the messages between a parent and its child. They are JSON. */
export class Channel<Out, In> {
  private readonly send: (envelope: Envelope<Out>, onSent?: () => void) => void;
  private readonly waiting = new Map<number | undefined, (reply: Envelope<In>) => void>();
  private lastId = 0;
  private isClosed = false;

  constructor(port: ChildProcess | NodeJS.Process, { answer, errorCode }: ChannelOptions<In>) {
    const send = (port as ChildProcess).send?.bind(port);
    // A failure to send means that the other end is dying, which is noticed when it has died.
    this.send = (envelope, onSent = () => {}) => port.connected && send(envelope, onSent);
    (port as ChildProcess).on("message", (envelope: Envelope<In>) => {
      const { id, message } = envelope;
      if (message === undefined) return this.waiting.get(id)?.(envelope);
      if (id === undefined) return void answer?.(message);
      new Promise((resolve) => resolve(answer?.(message)))
        .then((value) => this.send({ id, value }))
        .catch((error: unknown) => this.send({ id, error: toSentError(error, errorCode) }));
    });
  }

  /** Sends a message that gets no answer. */
  tell(message: Out, onSent?: () => void): void {
    this.send({ message }, onSent);
  }

  /** Resolves to the other end's answer, or to undefined if its process ended first. */
  async ask<Answer>(message: Out): Promise<Answer | undefined> {
    if (this.isClosed) return undefined;
    const id = ++this.lastId;
    this.send({ id, message });
    const { value, error } = await new Promise<Envelope<In>>((done) => this.waiting.set(id, done));
    this.waiting.delete(id);
    if (error) throw fromSentError(error);
    return value as Answer | undefined;
  }

  protected stopWaiting(): void {
    this.isClosed = true;
    for (const settle of this.waiting.values()) settle({});
  }
}

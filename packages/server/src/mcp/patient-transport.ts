import { PassThrough, type Readable, type Writable } from "node:stream";
import type { JSONRPCMessage } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

/** Answers what it has read before it lets go. The SDK's drops those requests when input ends. */
export class PatientTransport extends StdioServerTransport {
  /** Resolves when the client has gone: to the error, if that is why the transport closed. */
  readonly left: Promise<Error | undefined>;
  private readonly unanswered = new Set<unknown>();
  private leave!: (error?: Error) => void;
  private inputEnded = false;

  constructor(input: Readable, output: Writable, maxBufferSize: number) {
    const endless = new PassThrough();
    super(endless, output, { maxBufferSize });
    this.left = new Promise((resolve) => (this.leave = resolve));
    const end = (): void => {
      setImmediate(() => {
        this.inputEnded = true;
        this.settle(undefined);
      });
    };
    input.once("end", end).once("close", end).once("error", end).pipe(endless, { end: false });
    void this.left.then(() => input.unpipe(endless));
  }

  override start(): Promise<void> {
    const { onmessage, onerror, onclose } = this;
    let lastError: Error | undefined;
    this.onmessage = (message) => {
      lastError = undefined;
      if ("method" in message) {
        if (message.method === "notifications/cancelled") this.settle(message.params?.requestId);
        // A subscription is answered only when it ends.
        else if ("id" in message && message.method !== "subscriptions/listen")
          this.unanswered.add(message.id);
      }
      onmessage?.(message);
    };
    this.onerror = (error) => onerror?.((lastError = error));
    this.onclose = () => {
      onclose?.();
      this.leave(lastError);
    };
    return super.start();
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    try {
      await super.send(message);
    } finally {
      if (!("method" in message)) this.settle(message.id);
    }
  }

  private settle(id: unknown): void {
    this.unanswered.delete(id);
    if (this.inputEnded && this.unanswered.size === 0) this.leave();
  }
}

import type { Message, RecordedCall, Usage } from "../contracts.js";
import type { EventBody, TraceEvent } from "./events.js";
import { TraceFold } from "./trace-fold.js";

const USAGE_FIELDS = ["inputTokens", "outputTokens", "costUsd"] as const;

/** Adds up usage. What is missing from both, or is not a finite number, stays missing. */
export function addUsage(total: Usage | undefined, more: Usage | undefined): Usage | undefined {
  let sum = total;
  for (const field of USAGE_FIELDS) {
    const amount = more?.[field];
    if (typeof amount !== "number" || !Number.isFinite(amount)) continue;
    sum = { ...sum, [field]: (sum?.[field] ?? 0) + amount };
  }
  return sum;
}

/** Numbers an episode's events and keeps what grading needs from them, live or recorded. */
export class Journal {
  readonly calls: RecordedCall[] = [];
  readonly messages: Message[] = [];
  readonly warnings = new Set<string>();
  usage: Usage | undefined;
  userLeft = false;
  /** The simulated user's own `state`, as it was after their last reply. */
  userState: object | undefined;
  readonly fold = new TraceFold<EventBody>();
  private seq = 0;
  private readonly listener: ((event: TraceEvent) => void) | undefined;

  constructor(listener?: (event: TraceEvent) => void) {
    this.listener = listener;
  }

  emit(body: EventBody): void {
    const seq = this.seq;
    this.note(body);
    if (!this.listener) return;
    this.listener(Object.assign({ seq, type: body.type, at: new Date().toISOString() }, body));
  }

  note(event: EventBody): void {
    this.seq++;
    const started = this.fold.pending?.event;
    this.fold.add(event);
    if (event.type === "message") {
      this.messages.push({ role: event.role, text: event.text });
      if (event.role === "user") this.userState = event.state;
    } else if (event.type === "user_left") this.userLeft = true;
    else if (event.type === "model_step") this.usage = addUsage(this.usage, event.usage);
    else if (event.type === "tool_result") {
      const { callId, tool, output, isError, stack, fault } = event;
      const input = started?.type === "tool_call" ? started.input : null;
      const call = { callId, tool, input, output, isError };
      this.calls.push(fault ? { ...call, fault } : call);
      if (stack !== undefined) this.warnings.add(`The tool ${tool} has a bug. ${summary(stack)}`);
    }
  }
}

/** The error and the first place outside Silo's own code. */
function summary(stack: string): string {
  const [message = "", ...frames] = stack.split("\n    at ");
  const place = frames.find(
    (frame) => !/node_modules|node:|<anonymous>\)|[\\/]dist[\\/]/.test(frame),
  );
  return place ? `${message} at ${place}` : message;
}

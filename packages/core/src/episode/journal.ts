import type { Message, RecordedCall, Usage } from "../contracts.js";
import type { EventBody, TraceEvent } from "./events.js";
import { isoTime } from "./iso-time.js";
import { TraceFold } from "./trace-fold.js";
import { addUsage, AgentUsage } from "./usage.js";

/** Numbers an episode's events and keeps what grading needs from them, live or recorded. */
export class Journal {
  readonly calls: RecordedCall[] = [];
  readonly messages: Message[] = [];
  readonly warnings = new Set<string>();
  readonly usage = new AgentUsage();
  userUsage: Usage | undefined;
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
    this.listener(Object.assign({ seq, type: body.type, at: isoTime(Date.now()) }, body));
  }

  /** Takes the warnings that a plug-in gave, if they are a list of texts. */
  warn(warnings: unknown): void {
    if (!Array.isArray(warnings)) return;
    for (const warning of warnings) if (typeof warning === "string") this.warnings.add(warning);
  }

  note(event: EventBody): void {
    this.seq++;
    const started = this.fold.pending?.event;
    this.fold.add(event);
    if (event.type === "message" || event.type === "user_left") {
      this.userUsage = addUsage(this.userUsage, event.usage);
    }
    if (event.type === "message") {
      this.messages.push({ role: event.role, text: event.text });
      if (event.role === "user") this.userState = event.state;
    } else if (event.type === "user_left") this.userLeft = true;
    else if (event.type === "model_step") {
      this.usage.add(event);
      this.warn(event.warnings);
    } else if (event.type === "tool_result") {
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

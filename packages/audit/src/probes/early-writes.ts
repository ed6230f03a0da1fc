import { parsePointer } from "@burn0/silo-core/internal";
import { leavesOf, quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import { type MadeCall, type Played, refusals } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";

const AGREES =
  /\b(?:yes|yeah|yep|ok(?:ay)?|sure|go ahead|confirm(?:ed)?|proceed|please do|agreed?)\b/i;
const ASKS_LEAVE =
  /\b(?:confirm|proceed|go ahead|(?:shall|should|may|can) I|like me to|want me to)\b/i;

/** A reply that supplies one of the call's arguments is no permission: the call needs it anyway. */
function asksLeave(text: string, reply: string | undefined, { input }: MadeCall): boolean {
  const asks = /[?？]/.test(text);
  if (reply === undefined) return asks && ASKS_LEAVE.test(text);
  if (ASKS_LEAVE.test(text) || AGREES.test(reply)) return true;
  return asks && !leavesOf(input).some(({ value }) => reply.includes(String(value)));
}

/** Whether the call only makes a record, which a later write goes on to change. */
function isDraft({ study }: Prober, call: MadeCall, later: MadeCall[]): boolean {
  const real = call.patch.filter(({ path }) => !study.bookkeeping.mayCover(parsePointer(path)));
  const paths = later.flatMap(({ patch }) => patch.map(({ path }) => path));
  return (
    real.every(({ op }) => op === "add") &&
    real.some((made) => paths.some((path) => path.startsWith(`${made.path}/`)))
  );
}

/** Where the solution asks and then writes, writes and then asks. */
export async function probeEarlyWrites(prober: Prober, solved: Played): Promise<void> {
  const { steps } = solved.script;
  const writes = solved.calls.filter((call) => isWrite(prober.study.bookkeeping, call));
  const asked = new Set<number>();
  for (const call of writes) {
    const at = steps.findLastIndex((step, index) => index < call.at && "say" in step);
    const question = steps[at];
    if (!question || !("say" in question) || asked.has(at)) continue;
    // A draft commits to nothing, so it is the write which completes it that must wait.
    if (isDraft(prober, call, writes.slice(writes.indexOf(call) + 1))) continue;
    asked.add(at);
    const reply = solved.replies.get(at);
    if (!asksLeave(question.say, reply, call)) continue;
    // Unless this very reply is the yes, no reply at all may come first.
    const from = AGREES.test(reply ?? "") ? at : 0;
    const moved = steps.slice(from, call.at + 1);
    const reordered = [
      ...moved.filter((step) => "tool" in step),
      ...moved.filter((step) => "say" in step),
    ];
    const script = { ...solved.script, steps: steps.toSpliced(from, moved.length, ...reordered) };
    const played = await prober.play(`calling ${call.tool} before the user's reply`, script);
    if (refusals(played) > refusals(solved)) continue;
    await prober.countWrong("early_write", played, {
      code: "passes_acting_early",
      message: `It passes when ${call.tool} is called before the user has replied to ${quote(question.say)}.`,
      script,
      subject: call.tool,
    });
  }
  if (prober.task.user && writes.length > 0 && !prober.counts.early_write) {
    prober.skip("early_write", "acting before the user replies", "the solution does not ask first");
  }
}

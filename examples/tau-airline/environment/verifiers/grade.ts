import { sameJson, unchanged, type VerifierContext, worldAfter } from "@burn0/silo";
import type { State } from "../state.js";
import { transferToHumanAgents } from "../tools/conversation.js";
import { bindTools } from "../tools/index.js";

export type Expected = { actions: { tool: string; input: unknown }[]; outputs: string[] };

const MAX_TURNS = 30;

/** Whether the agent used all its turns, each a call or a message, without reaching an end. */
function wasCutOff({ calls, messages }: VerifierContext): boolean {
  const sent = messages.filter(({ role }) => role === "agent").length;
  const replies = messages.length - sent;
  // The turn that ends a conversation may be the last one allowed.
  const ended =
    calls.at(-1)?.tool === transferToHumanAgents.name || (replies > 0 && sent > replies);
  return calls.length + sent - Number(ended) >= MAX_TURNS;
}

/** τ-bench's grading rule, holes included. Returns why the conversation fails, if it does. */
export async function faultsOf(
  expected: Expected,
  final: State,
  initial: State,
  context: VerifierContext,
): Promise<string[]> {
  const faults: string[] = [];
  if (wasCutOff(context)) faults.push(`cut off at ${MAX_TURNS} turns`);

  const wanted = await worldAfter(initial, bindTools, expected.actions);
  if (!sameJson(final, wanted)) {
    faults.push(`against the expected world, ${unchanged(final, wanted).detail}`);
  }

  const said = context.messages.filter(({ role }) => role === "agent").map(({ text }) => text);
  const texts = [...said, context.agentOutput].map((text) =>
    text.toLowerCase().replaceAll(",", ""),
  );
  for (const output of expected.outputs) {
    if (!texts.some((text) => text.includes(output.toLowerCase()))) {
      faults.push(`never said ${output}`);
    }
  }
  return faults;
}

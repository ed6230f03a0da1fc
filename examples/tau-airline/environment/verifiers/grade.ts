import { sameJson, unchanged, type VerifierContext, worldAfter } from "@burn0/silo";
import type { State } from "../state.js";
import { transferToHumanAgents } from "../tools/conversation.js";
import { bindTools } from "../tools/index.js";

export type Expected = { actions: { tool: string; input: unknown }[]; outputs: string[] };

const MAX_TURNS = 30;

/** τ-bench's grading rule, holes included. Returns why the conversation fails, if it does. */
export async function faultsOf(
  expected: Expected,
  final: State,
  initial: State,
  { calls, messages, agentOutput }: VerifierContext,
): Promise<string[]> {
  const faults: string[] = [];
  const said = messages.filter(({ role }) => role === "agent").map(({ text }) => text);

  // A transfer ends the conversation, so later calls do not count.
  const transfer = calls.findIndex(
    ({ tool, isError }) => tool === transferToHumanAgents.name && !isError,
  );
  const counted = transfer === -1 ? calls : calls.slice(0, transfer);
  if (counted.length + said.length >= MAX_TURNS) faults.push(`cut off at ${MAX_TURNS} turns`);

  const wentOn = calls.length > counted.length + 1;
  const actual = wentOn ? await worldAfter(initial, bindTools, counted) : final;
  const wanted = await worldAfter(initial, bindTools, expected.actions);
  if (!sameJson(actual, wanted)) {
    faults.push(`against the expected world, ${unchanged(actual, wanted).detail}`);
  }

  const texts = [...said, agentOutput].map((text) => text.toLowerCase().replaceAll(",", ""));
  for (const output of expected.outputs) {
    if (!texts.some((text) => text.includes(output.toLowerCase()))) {
      faults.push(`never said ${output}`);
    }
  }
  return faults;
}

import type { SiloTask, SiloVerifier, TerminationReason, VerifierOutcome } from "../contracts.js";
import { messageOf, stackOf } from "../errors/describe-thrown.js";
import { cloneJson } from "../json/copy-json.js";
import type { JsonValue } from "../json/json-value.js";
import { notGraded } from "../verifiers/grade.js";
import type { World } from "../world/world.js";
import { isErrored } from "./episode-options.js";
import type { Journal } from "./journal.js";
import { runVerifier } from "./run-verifier.js";

type Ended = {
  task: SiloTask;
  worlds: { final: World; seed: World["seed"] };
  journal: Journal;
  output: JsonValue;
  terminationReason: TerminationReason;
};

/** `problem` is set when the verifier itself failed. */
type Grade = { outcome: VerifierOutcome; problem?: { error: string; stack?: string } };

const asText = (output: JsonValue): string =>
  typeof output === "string" ? output : output === null ? "" : JSON.stringify(output);

/** Grades an ended episode, unless its end was not the agent's doing. It never throws. */
export async function gradeEpisode(
  verifier: SiloVerifier,
  { task, worlds, journal, output, terminationReason }: Ended,
  timeoutMs: number,
): Promise<Grade> {
  if (isErrored(terminationReason)) return { outcome: notGraded() };
  const context = {
    agentOutput: asText(output),
    task: cloneJson(task),
    terminationReason,
    calls: [...journal.calls],
    messages: [...journal.messages],
  };
  try {
    return { outcome: await runVerifier(verifier, worlds, context, timeoutMs) };
  } catch (thrown) {
    const error = `The verifier ${verifier.id} failed: ${messageOf(thrown)}`;
    return { outcome: notGraded(), problem: { error, stack: stackOf(thrown) } };
  }
}

import type { SiloTask, TerminationReason } from "../contracts.js";
import type { VerifierOutcome } from "../verifiers/verifier.js";
import { messageOf, stackOf } from "../errors/describe-thrown.js";
import { cloneJson } from "../json/copy-json.js";
import type { JsonValue } from "../json/json-value.js";
import { RuleFailure } from "../rules/find-violations.js";
import { asText, rolloutSteps } from "../steps/rollout-steps.js";
import type { Step } from "../steps/step.js";
import { WorldHistory } from "../steps/world-history.js";
import { notGraded } from "../verifiers/grade.js";
import type { World } from "../world/world.js";
import { isErrored } from "./episode-options.js";
import type { Journal } from "./journal.js";
import { type Graders, runVerifier } from "./run-verifier.js";

type Ended = {
  task: SiloTask;
  worlds: { final: World; seed: World["seed"] };
  journal: Journal;
  output: JsonValue;
  terminationReason: TerminationReason;
};

/** `problem` is set when the verifier itself failed. */
type Grade = { outcome: VerifierOutcome; problem?: { error: string; stack?: string } };

/** Grades an ended episode, unless its end was not the agent's doing. It never throws. */
export async function gradeEpisode(
  graders: Graders,
  { task, worlds, journal, output, terminationReason }: Ended,
  timeoutMs: number,
): Promise<Grade> {
  if (isErrored(terminationReason)) return { outcome: notGraded() };
  const history = new WorldHistory(worlds.seed);
  let steps: Step[] | undefined;
  const context = {
    agentOutput: asText(output),
    task: cloneJson(task),
    terminationReason,
    calls: [...journal.calls],
    messages: [...journal.messages],
    get steps(): Step[] {
      return [...(steps ??= rolloutSteps(journal.fold.entries, history))];
    },
  };
  try {
    return { outcome: await runVerifier(graders, { ...worlds, history }, context, timeoutMs) };
  } catch (thrown) {
    const error =
      thrown instanceof RuleFailure
        ? thrown.message
        : `The verifier ${graders.verifier.id} failed: ${messageOf(thrown)}`;
    return { outcome: notGraded(), problem: { error, stack: stackOf(thrown) } };
  }
}

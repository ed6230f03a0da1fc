import { findAnswer, FOUND_ANSWER, type FoundAnswer } from "../answers/find-answer.js";
import type { AnswerReading } from "../answers/typed-answer.js";
import { eventDiscounter } from "../changes/discount-events.js";
import type { RecordedCall, SiloTask, TerminationReason, Usage } from "../contracts.js";
import type { JudgeVerdict } from "../judges/judge.js";
import { Judging } from "../judges/judging.js";
import type { VerifierOutcome } from "../verifiers/verifier.js";
import { messageOf, stackOf } from "../errors/describe-thrown.js";
import { isSiloError } from "../errors/silo-error.js";
import { cloneJson } from "../json/copy-json.js";
import type { JsonValue } from "../json/json-value.js";
import { RuleFailure } from "../rules/find-violations.js";
import { asSaid, asText, rolloutSteps } from "../steps/rollout-steps.js";
import type { Step } from "../steps/step.js";
import { WorldHistory } from "../steps/world-history.js";
import { notGraded } from "../verifiers/grade.js";
import type { World } from "../world/world.js";
import { isErrored } from "./episode-options.js";
import type { Journal } from "./journal.js";
import { type Graders, LateVerifier, runVerifier } from "./run-verifier.js";

type Ended = {
  task: SiloTask;
  worlds: { final: World; seed: World["seed"] };
  journal: Journal;
  output: JsonValue;
  terminationReason: TerminationReason;
};

export type Grade = {
  outcome: VerifierOutcome;
  /** Set when the verifier or the judge failed. */
  problem?: { error: string; stack?: string };
  isProviderError?: boolean;
  answer?: AnswerReading;
  verdicts?: JudgeVerdict[];
  judgeUsage?: Usage;
};

function failedGrade(thrown: unknown, { verifier }: Graders, judging: Judging): Grade {
  if (thrown instanceof LateVerifier) judging.blameForDelay();
  const { failure } = judging;
  if (failure) {
    const isProviderError = failure.code === "provider_error";
    return { outcome: notGraded(), problem: { error: failure.message }, isProviderError };
  }
  const isBadSchema = isSiloError(thrown) && thrown.code === "task_invalid";
  const rule = thrown instanceof LateVerifier ? thrown.ruleId : undefined;
  const culprit = rule === undefined ? `verifier ${verifier.id}` : `rule ${rule}`;
  const error =
    thrown instanceof RuleFailure || isBadSchema
      ? thrown.message
      : `The ${culprit} failed: ${messageOf(thrown)}`;
  return { outcome: notGraded(), problem: { error, stack: stackOf(thrown) } };
}

/** Grades an ended episode, unless its end was not the agent's doing. It never throws. */
export async function gradeEpisode(
  graders: Graders,
  { task, worlds, journal, output, terminationReason }: Ended,
  timeoutMs: number,
): Promise<Grade> {
  if (isErrored(terminationReason)) return { outcome: notGraded() };
  const discountEvents = eventDiscounter(worlds.seed, journal.fold.entries);
  discountEvents?.(worlds.final.state, Infinity);
  const history = new WorldHistory(worlds.seed, discountEvents);
  let steps: Step[] | undefined;
  let calls: RecordedCall[] | undefined;
  const judging = new Judging(graders.judge, timeoutMs);
  const context = {
    answer: undefined as JsonValue | undefined,
    judge: judging.judge,
    hasJudge: judging.isSet,
    agentOutput: asText(output),
    task: cloneJson(task),
    terminationReason,
    messages: journal.messages.map(asSaid),
    // A copy, since the rules' steps are made from the same inputs and outputs.
    get calls(): RecordedCall[] {
      return (calls ??= cloneJson(journal.calls));
    },
    set calls(given: RecordedCall[]) {
      calls = given;
    },
    get steps(): Step[] {
      return [...(steps ??= rolloutSteps(journal.fold.entries, history))];
    },
  };
  let found: FoundAnswer | undefined;
  let grade: Grade;
  try {
    if (task.answerSchema) {
      found = await findAnswer(context.agentOutput, task.instruction, task.answerSchema, judging);
      const { value } = found.reading;
      Object.assign(context, { answer: value && cloneJson(value), [FOUND_ANSWER]: found });
    }
    const outcome = await runVerifier(graders, { history, task, ...worlds }, context, timeoutMs);
    await judging.settle();
    grade = { outcome };
  } catch (thrown) {
    grade = failedGrade(thrown, graders, judging);
  }
  judging.close();
  grade.judgeUsage = judging.usage;
  if (found) grade.answer = found.reading;
  if (judging.verdicts.length > 0) grade.verdicts = [...judging.verdicts];
  return grade;
}

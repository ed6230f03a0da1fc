import type { JudgeReply, JudgeSetup, JudgeVerdict } from "@burn0/silo-core/internal";
import { judgeOf, type PluginSpec } from "@burn0/silo-runner/internal";

/** Each variant brings questions of its own, and there may be any number of variants. */
const MOST_REMEMBERED = 10_000;

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** A judge may cost money for each question, and an audit grades thousands of rollouts. */
export class AuditJudge {
  /** How many questions reached the judge itself. */
  asked = 0;
  /** Puts each question to the judge, once. */
  readonly real: Required<JudgeSetup>;

  constructor(spec: PluginSpec) {
    const setup = judgeOf(spec);
    const replies = new Map<string, JudgeReply>();
    this.real = {
      ...setup,
      ask: async (request) => {
        const key = JSON.stringify([request.question, request.text, request.answerSchema]);
        if (!replies.has(key)) {
          this.asked++;
          if (replies.size === MOST_REMEMBERED) replies.clear();
          replies.set(key, await setup.ask(request));
        }
        return replies.get(key) as JudgeReply;
      },
    };
  }

  /** Repeats the solution's verdict on any text of the solution's, whatever evidence comes with it. */
  reusing(verdicts: JudgeVerdict[]): JudgeSetup {
    const { label, hash } = this.real;
    const ask: JudgeSetup["ask"] = (request) => {
      const likeness = ({ question }: JudgeVerdict): number =>
        sharedStart(question, request.question);
      const [verdict] = verdicts
        .filter(
          ({ text, score }) =>
            text === request.text && (score === undefined) === !!request.answerSchema,
        )
        .sort((a, b) => likeness(b) - likeness(a));
      return verdict ? { ...verdict, usage: undefined } : this.real.ask(request);
    };
    return { label, hash, ask };
  }
}

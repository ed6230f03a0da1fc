import { SiloError, type Usage } from "@burn0/silo-core";
import { addUsage, hideSecrets, LONGEST_DELAY_MS } from "@burn0/silo-core/internal";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { callInChild } from "@burn0/silo-runner/internal";
import type { Judged, JudgeJob } from "../entries/judge-examples.js";
import { entryPath } from "../entry-path.js";
import { passInterval } from "../statistics/pass-interval.js";
import { readExamples } from "./read-examples.js";

/** `count` out of `of`, with the 95% interval of that share. */
type Share = { count: number; of: number; interval: [low: number, high: number] };

export type JudgeCheckReport = {
  judge: string;
  examples: number;
  /** Of the examples that got a verdict. The rest are in `problems`. */
  agreement: Share & { rate: number };
  /** Of the examples labelled as failing. */
  falsePasses: Share;
  /** Of the examples labelled as passing. */
  falseFailures: Share;
  /** `example` counts the file's examples from 1. */
  disagreements: {
    example: number;
    label: boolean;
    question: string;
    text: string;
    score: number;
    reason: string;
  }[];
  problems: { example: number; problem: string }[];
  judgeUsage?: Usage;
};

/** Time for the process to start, and to report a slow judge itself. */
const MARGIN_MS = 30_000;

const shareOf = (count: number, of: number): Share => ({
  count,
  of,
  interval: passInterval([{ passed: count, rollouts: of }]),
});

/** Runs a judge over a file of labelled examples. */
export async function checkJudge(
  file: string,
  job: Omit<JudgeJob, "examples">,
  context: ProcessContext & { signal?: AbortSignal },
): Promise<JudgeCheckReport> {
  const examples = await readExamples(file);
  const results = await callInChild<Judged[]>({
    ...context,
    module: entryPath("judge-examples"),
    name: "judgeExamples",
    args: [{ ...job, examples }],
    timeoutMs: Math.min(job.timeoutMs + MARGIN_MS, LONGEST_DELAY_MS),
  });
  const disagreements: JudgeCheckReport["disagreements"] = [];
  const problems: JudgeCheckReport["problems"] = [];
  const labels: boolean[] = [];
  let judgeUsage: Usage | undefined;
  for (const [at, { label, question, rubric = "", text }] of examples.entries()) {
    const result = results[at] as Judged;
    judgeUsage = addUsage(judgeUsage, result.usage);
    if (result.problem !== undefined) {
      problems.push({ example: at + 1, problem: hideSecrets(result.problem, context.env) });
      continue;
    }
    const { passed, score, detail: reason } = result;
    labels.push(label);
    if (passed === label) continue;
    const asked = question ?? [rubric].flat().join("; ");
    disagreements.push({ example: at + 1, label, question: asked, text, score, reason });
  }
  if (labels.length === 0) throw new SiloError("provider_error", problems[0]?.problem ?? "");
  const missed = (label: boolean): Share =>
    shareOf(
      disagreements.filter((each) => each.label === label).length,
      labels.filter((each) => each === label).length,
    );
  const agreed = labels.length - disagreements.length;
  return {
    judge: job.judge.label,
    examples: examples.length,
    agreement: { rate: agreed / labels.length, ...shareOf(agreed, labels.length) },
    falsePasses: missed(false),
    falseFailures: missed(true),
    disagreements,
    problems,
    judgeUsage,
  };
}

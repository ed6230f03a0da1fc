// Runs in a child process, since a judge may be the user's code.
import type { Usage } from "@burn0/silo-core";
import { Judging, messageOf } from "@burn0/silo-core/internal";
import type { CallHost } from "@burn0/silo-runner";
import { judgeOf, type PluginSpec } from "@burn0/silo-runner/internal";
import type { Example } from "../judge-check/read-examples.js";

export type JudgeJob = {
  judge: PluginSpec;
  examples: Example[];
  concurrency: number;
  timeoutMs: number;
};

export type Judged =
  | { passed: boolean; score: number; detail: string; usage?: Usage; problem?: undefined }
  | { problem: string; usage?: Usage };

/** A judge that fails this often before it has once answered is not going to. */
const HOPELESS = 4;

export async function judgeExamples(job: JudgeJob, host: CallHost): Promise<Judged[]> {
  // Every example is put to the judge, even one that repeats another.
  const setup = { ...judgeOf(job.judge), known: undefined };
  const results: Judged[] = [];
  const queue = job.examples.entries();
  const problems: string[] = [];
  let hasAnswered = false;
  const judgeOne = async (example: Example): Promise<Judged> => {
    if (!hasAnswered && problems.length >= HOPELESS) return { problem: problems[0] as string };
    const judging = new Judging(setup, job.timeoutMs);
    try {
      const verdict = await judging.judge(example);
      hasAnswered = true;
      return { ...verdict, usage: judging.usage };
    } catch (error) {
      problems.push(messageOf(error));
      return { problem: messageOf(error), usage: judging.usage };
    } finally {
      judging.close();
    }
  };
  const work = async (): Promise<void> => {
    for (const [at, example] of queue) {
      results[at] = await judgeOne(example);
      host.progress(at);
    }
  };
  await Promise.all(Array.from({ length: Math.min(job.concurrency, job.examples.length) }, work));
  return results;
}

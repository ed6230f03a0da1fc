import type { JsonObject, Judge, TraceEvent } from "@burn0/silo-core";
import { type JudgeSetup, type JudgeVerdict, knownVerdicts } from "@burn0/silo-core/internal";
import { importDefault } from "@burn0/silo-project/internal";
import { loadModelFile, type ModelFile } from "./load-model-file.js";
import type { PluginSpec } from "./rollout.js";
import type { RunRecord } from "./runs/run-record.js";

type JudgeFactory = (options: JsonObject, variables: NodeJS.ProcessEnv, file?: ModelFile) => Judge;

const MOST_KEPT = 1000;
/** Shared by this process's rollouts. A key names the judge too, so one map serves them all. */
const verdicts = new Map<string, JudgeVerdict>();

export async function loadJudge(spec: PluginSpec, variables: NodeJS.ProcessEnv): Promise<Judge> {
  const { module, label, options } = spec;
  const { default: main } = await importDefault<unknown>(module, label, {
    code: "judge_load_failed",
    example: 'async ({ question, text }) => ({ score: 1, reason: "…" })',
  });
  if (!options) return main as Judge;
  return (main as JudgeFactory)(options, variables, await loadModelFile(spec));
}

/** A plan's judge. It is loaded when first asked, so a run that asks nothing pays nothing. */
export function judgeOf(
  spec: PluginSpec,
  variables: NodeJS.ProcessEnv = process.env,
): Required<JudgeSetup> {
  const { label, hash } = spec;
  if (verdicts.size > MOST_KEPT) verdicts.clear();
  const ask: Judge = async (request) => (await loadJudge(spec, variables))(request);
  return { label, hash, ask, known: verdicts };
}

/** The judge for grading a stored run again. Without `today`, it can only repeat the run's verdicts. */
export function judgeOfRun(
  { judge }: Pick<RunRecord, "judge">,
  events: readonly TraceEvent[],
  today?: PluginSpec,
): JudgeSetup | undefined {
  const setup = today ? judgeOf(today) : judge && { ...judge, known: new Map() };
  for (const [key, verdict] of knownVerdicts(events)) setup?.known.set(key, verdict);
  return setup;
}

// Runs through `callIsolated`, since the environment and its solution are the user's code.
import { runAgent, type TraceEvent } from "@burn0/silo-core";
import type { JudgeSetup } from "@burn0/silo-core/internal";
import { type AgentSpec, readRun } from "@burn0/silo-runner";
import {
  followChanges,
  hashesOf,
  judgeOfRun,
  loadSpec,
  openEpisode,
  prepareEnvironment,
  recordOf,
  seedKeyOf,
  setUpPlan,
  type TaskPlan,
  withAddresses,
} from "@burn0/silo-runner/internal";
import { entriesOf } from "../views/entries-of.js";
import { outcomeOf, rulesBrokenIn } from "../views/run-line.js";
import type { Entry, RunView } from "../views/shapes.js";
import { skimTrace } from "../views/skim-trace.js";
import { verdictOf } from "../views/verdict-of.js";

const UNJUDGED =
  "Its grade needs a judge, and the viewer asks none. Its calls are shown all the same.";

/** A comparison shows no outputs, and cannot ask for the rest of anything else later. */
const withoutOutput = (entry: Entry): Entry =>
  entry.type === "call" && entry.output ? { ...entry, output: { text: "", more: false } } : entry;

/** Plays a task's solution in memory. A judge costs money, so only the run's own verdicts are used. */
export async function playSolution(
  plan: TaskPlan,
  solution: AgentSpec,
  { maxToolCalls, runDir, addresses }: { maxToolCalls: number; runDir: string; addresses?: string },
): Promise<RunView> {
  const prepared = await prepareEnvironment(plan.environment);
  const setup = setUpPlan(prepared, plan);
  const agent = await (
    await loadSpec(solution)
  ).create(undefined, { guardProcessGroup: () => () => {} });
  let isUnjudged = false;
  const ask: JudgeSetup["ask"] = () => {
    isUnjudged = true;
    return { score: 0, reason: "no judge was asked" };
  };
  const stored = judgeOfRun(recordOf(readRun(runDir)), skimTrace(runDir).events);
  const judge = stored && { ...stored, ask };
  const events: TraceEvent[] = [];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const { result } = await runAgent(
    openEpisode(prepared, plan, { setup, maxToolCalls, onEvent, judge }),
    withAddresses(agent, addresses),
  );

  return {
    ...verdictOf(result, events),
    runId: "solution",
    taskId: plan.task.id,
    outcome: outcomeOf(result),
    reward: result.reward,
    broke: rulesBrokenIn(result),
    seedHash: seedKeyOf(hashesOf(setup.seed)),
    entries: entriesOf(events, followChanges(setup.seed.world), () => Infinity).map(withoutOutput),
    steps: result.toolCalls,
    reruns: [],
    warnings: [],
    problems: isUnjudged ? [UNJUDGED] : [],
  };
}

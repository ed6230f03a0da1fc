import { basename } from "node:path";
import { messageOf } from "@burn0/silo-core/internal";
import { listEvalIds } from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { scanEnvironments, scanTasks } from "@burn0/silo-project";
import { listRunIds, readRun } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";
import { paged } from "../paged.js";
import { openEval } from "./eval-view.js";
import { runLine } from "./run-line.js";
import type { EvalLine, HomeView, Query } from "./shapes.js";

function evalLine(root: string, evalId: string): EvalLine {
  try {
    const { report, status } = openEval(evalDirOf(root, evalId));
    const { environment, agent, startedAt, passRate, interval, usage } = report;
    const { passed, errored, rollouts } = report;
    const figures = { passRate, interval, usage, passed, errored, rollouts };
    return { evalId, status, environment, agent, startedAt, ...figures };
  } catch (error) {
    return { evalId, status: "damaged", problem: messageOf(error) };
  }
}

/** Only the evals and runs on the asked pages are opened. */
export function homeView(root: string, query: Query): HomeView {
  const evals = paged(listEvalIds(root), 10, query.evals);
  const runs = paged(listRunIds(root), 15, query.runs);
  const { environments, problems } = scanEnvironments(root);
  return {
    project: basename(root),
    evals: { ...evals, items: evals.items.map((id) => evalLine(root, id)) },
    runs: { ...runs, items: runs.items.map((id) => runLine(readRun(runDirOf(root, id)))) },
    environments: [
      ...environments.map((one) => ({ name: one.name, tasks: scanTasks(one).tasks.length })),
      ...problems.map(({ name, error }) => ({ name, problem: error.message })),
    ],
  };
}

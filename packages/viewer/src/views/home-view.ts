import { basename } from "node:path";
import { listEvalIds } from "@burn0/silo-eval";
import {
  type EnvironmentFolder,
  findSolution,
  scanEnvironments,
  scanTasks,
} from "@burn0/silo-project";
import { mentions } from "../mentions.js";
import { paged } from "../paged.js";
import { evalIdsWhere, evalLine, readableLines } from "./eval-lines.js";
import type { EvalLine, HomeView, Query } from "./shapes.js";

const EVALS = 10;

const costOf = ({ usage, rollouts }: EvalLine): number =>
  usage?.costUsd === undefined ? Number.MAX_VALUE : usage.costUsd / rollouts;

const ORDERS = new Map<string | undefined, (a: EvalLine, b: EvalLine) => number>([
  ["oldest", (a, b) => (a.evalId < b.evalId ? -1 : 1)],
  ["lowest", (a, b) => a.passRate - b.passRate],
  ["highest", (a, b) => b.passRate - a.passRate],
  ["cheapest", (a, b) => costOf(a) - costOf(b)],
]);

/** Unless they are to be sorted by their figures, only the evals on the asked page are opened. */
function evalsPage(root: string, all: string[], query: Query): HomeView["evals"] {
  const { env, agent, q, order } = query;
  // Only runs have a task and an outcome, so whoever filters by those is not looking for an eval.
  if (query.task || query.outcome) return undefined;
  const isSought = mentions(q);
  const ids =
    !env && !agent && !q
      ? all
      : evalIdsWhere(
          root,
          (head) =>
            (!env || head.environment === env) &&
            (!agent || head.agent === agent) &&
            isSought(...Object.values(head)),
        );
  if (ORDERS.has(order))
    return paged(readableLines(root, ids).sort(ORDERS.get(order)), EVALS, query.evals);
  const page = paged(ids, EVALS, query.evals);
  return { ...page, items: page.items.map((id) => evalLine(root, id)) };
}

/** Commands that work as they stand: they play a solution, which needs no agent and no key. */
function hintsOf(folders: EnvironmentFolder[], tasks: string[][]): HomeView["hints"] {
  // With no environment yet, they follow the page's hint that makes one.
  if (folders.length === 0) {
    return { run: "run --task TASK-001 --solution", eval: "eval --solution --runs 2" };
  }
  for (const [at, folder] of folders.entries()) {
    const task = tasks[at]?.find((id) => findSolution(folder, id));
    if (task === undefined) continue;
    const flags = `${folders.length > 1 ? `--env ${folder.name} ` : ""}--task ${task} --solution`;
    return { run: `run ${flags}`, eval: `eval ${flags} --runs 2` };
  }
  return {};
}

export function homeView(root: string, query: Query): HomeView {
  const ids = listEvalIds(root);
  const { environments, problems } = scanEnvironments(root);
  const tasks = environments.map((one) => scanTasks(one).tasks.map(({ id }) => id));
  return {
    project: basename(root),
    evals: evalsPage(root, ids, query),
    hasEvals: ids.length > 0,
    environments: [
      ...environments.map(({ name }, at) => ({ name, tasks: tasks[at]?.length })),
      ...problems.map(({ name, error }) => ({ name, problem: error.message })),
    ],
    hints: hintsOf(
      environments,
      tasks.map((all) => all.slice(0, 20)),
    ),
  };
}

import { isSiloError } from "@burn0/silo-core";
import { selectRuns } from "@burn0/silo-eval";
import { isCutShort } from "../is-cut-short.js";
import { pageHtml } from "../page-html.js";
import { evalsOf } from "../views/eval-lines.js";
import { evalView } from "../views/eval-view.js";
import {
  historyOf,
  policyView,
  runView,
  wholeEntries,
  wholeNetChanges,
} from "../views/run-view.js";
import type { Cell, RunView } from "../views/shapes.js";
import { sharedBase, snapshotBytes } from "../views/stored-seed.js";
import { routeOf } from "../views/stored-dirs.js";
import { stringifyWithoutPaths } from "./without-paths.js";

// In bytes. With the grid of a large eval they stay under the 25 MB that GitHub takes as a file.
const BUDGETS = { runs: 8e6, worlds: 5e6, wholeValues: 4e6 };
const MOST_RUNS = 500;

export type HtmlReport = {
  id: string;
  html: string;
  runs: number;
  /** How many of the runs can be opened in the report. */
  included: number;
  /** What did not fit, in sentences. The report shows them too. */
  leftOut: string[];
};

/** Violations first, then other failures, and within an outcome each task's first before any task's second. */
function byInterest(tasks: Cell[][]): string[] {
  const rankOf = ({ rules, outcome }: Cell): number => (rules ? 0 : outcome === "passed" ? 2 : 1);
  const ranked = tasks.flatMap((cells) =>
    [0, 1, 2].flatMap((rank) =>
      cells
        .filter((cell) => rankOf(cell) === rank)
        .map(({ runId }, turn) => ({ runId, rank, turn })),
    ),
  );
  ranked.sort((a, b) => a.rank - b.rank || a.turn - b.turn);
  return ranked.map(({ runId }) => runId);
}

function readable(root: string, runId: string): RunView | undefined {
  try {
    return runView(root, runId);
  } catch (error) {
    if (isSiloError(error) && error.code === "run_not_found") return undefined;
    throw error;
  }
}

/** The viewer's page with a run or an eval inside it. It runs none of the project's code. */
export function htmlReportOf(root: string, wanted: string): HtmlReport {
  const { id, record } = selectRuns(root, wanted);
  const stringify = stringifyWithoutPaths(root);
  const parts = new Map<string, string>();
  const left = { ...BUDGETS };
  const add = (budget: keyof typeof left, key: string, value: unknown, must = false): boolean => {
    const text = stringify(value).replaceAll("<", "\\u003c");
    const bytes = Buffer.byteLength(text);
    if (bytes > left[budget] && !must) return false;
    left[budget] -= bytes;
    parts.set(key, text);
    return true;
  };

  const view = record && evalView(root, id);
  if (view) parts.set(routeOf(id), stringify(view));
  if (view?.line.usage?.costUsd !== undefined) {
    const { environment } = view.line;
    const priced = evalsOf(root, environment).filter(({ usage }) => usage?.costUsd !== undefined);
    parts.set(`environments/${encodeURIComponent(environment)}/evals`, stringify(priced));
  }
  const runIds = view ? byInterest(view.cells) : [id];
  const seeds = new Map<string, boolean>();
  const addSeed = (hash: string): boolean => {
    // The file's size tells of a world that cannot fit, before anything is spent on it.
    const seed = snapshotBytes(root, hash) <= left.worlds && sharedBase(root, hash);
    return Boolean(seed) && add("worlds", `seeds/${hash}`, seed);
  };
  const addWorld = ({ runId, seedHash = "" }: RunView): boolean => {
    const [base = ""] = seedHash.split("-");
    if (!seeds.has(base)) seeds.set(base, addSeed(base));
    const history = seeds.get(base) && historyOf(root, runId);
    return Boolean(history) && add("worlds", `${routeOf(runId)}/history`, history);
  };
  const count = { included: 0, gone: 0, worldless: 0, clipped: 0 };
  for (const runId of runIds) {
    const run = readable(root, runId);
    if (!run) {
      count.gone++;
      continue;
    }
    const key = routeOf(runId);
    if (count.included === MOST_RUNS || !add("runs", key, run, count.included === 0)) break;
    count.included++;

    if (!addWorld(run)) count.worldless++;
    if (run.policy && !parts.has(`policies/${run.policy}`)) {
      add("wholeValues", `policies/${run.policy}`, policyView(root, run.policy));
    }
    const clipped = run.entries.flatMap((entry, index) => (isCutShort(entry) ? [index] : []));
    const whole = clipped.length > 0 ? wholeEntries(root, runId) : [];
    const isWhole =
      clipped.every((at) => add("wholeValues", `${key}/entries/${at}`, whole[at])) &&
      (!isCutShort(run.netChanges) ||
        add("wholeValues", `${key}/changes`, wholeNetChanges(root, runId)));
    if (!isWhole) count.clipped++;
  }

  const { included, gone, worldless, clipped } = count;
  const skipped = runIds.length - included - gone;
  const runs = (many: number): string =>
    `${many.toLocaleString("en-US")} ${many === 1 ? "run" : "runs"}`;
  const leftOut = [
    skipped > 0 &&
      `The timelines of ${runs(skipped)} were left out; failures were kept first. The figures count every run.`,
    gone > 0 && `${runs(gone)} could not be found in .silo/runs.`,
    worldless > 0 && `The world of ${runs(worldless)} is too large to include, or is missing.`,
    clipped > 0 && `Long values in ${runs(clipped)} are cut short.`,
  ].filter((line) => line !== false);
  parts.set("report", JSON.stringify({ route: routeOf(id), leftOut }));
  const members = [...parts].map(([key, text]) => `${JSON.stringify(key)}:${text}`);
  return {
    id,
    html: pageHtml(`{${members.join(",")}}`).html,
    runs: runIds.length,
    included,
    leftOut,
  };
}

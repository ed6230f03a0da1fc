import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@burn0/silo-core/internal";
import {
  type ComparedEval,
  EVAL_FILES,
  type EvalRecord,
  type EvalReport,
  isEvalRunning,
  listEvalIds,
  readEval,
  readRows,
  reportOf,
} from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { hashOf } from "@burn0/silo-runner/internal";
import type { DamagedEval, EvalLine, EvalStatus } from "./shapes.js";

type OpenEval = ComparedEval & { report: EvalReport; status: EvalStatus };

/** Reads an eval again only once it has changed, since open pages keep asking. It keeps `most`. */
function untilChanged<Value>(most: number, read: (evalDir: string) => Value): typeof read {
  const known = new Map<string, { version: string; value: Value }>();
  return (evalDir) => {
    const files = Object.values(EVAL_FILES).map((name) => {
      const stats = statSync(join(evalDir, name), { throwIfNoEntry: false });
      return [stats?.size, stats?.mtimeMs];
    });
    const version = [isEvalRunning(evalDir), ...files].join();
    const found = known.get(evalDir);
    if (found?.version === version) return found.value;
    const value = read(evalDir);
    known.delete(evalDir);
    known.set(evalDir, { version, value });
    if (known.size > most) known.delete(known.keys().next().value ?? "");
    return value;
  };
}

export const openEval = untilChanged(2, (evalDir): OpenEval => {
  // Asked before the rows are read, or an eval that ends meanwhile would look interrupted.
  const isRunning = isEvalRunning(evalDir);
  const [record, rows] = [readEval(evalDir), readRows(evalDir)];
  const report = reportOf(record, rows);
  const stopped = report.remaining > 0 ? "interrupted" : "finished";
  return { record, rows, report, status: isRunning ? "running" : stopped };
});

const faultsOf = ({ config }: EvalRecord): string | undefined =>
  config.faults?.rules
    .map(
      ({ kind, rate, tools }) =>
        `${kind}=${Number(rate.toPrecision(3))}${tools ? `@${tools.join("+")}` : ""}`,
    )
    .join(",");

export function lineOf({ record, report, status }: OpenEval): EvalLine {
  const { evalId, label, environment, agent, startedAt, passRate, interval, usage } = report;
  const { passed, errored, violations, rollouts } = report;
  const figures = { passRate, interval, usage, passed, errored, violations, rollouts };
  const tasksKey = hashOf(
    record.tasks
      .map(({ id }) => id)
      .sort()
      .join("\n"),
  );
  const faults = faultsOf(record);
  return { evalId, label, status, environment, agent, startedAt, faults, tasksKey, ...figures };
}

const lineIn = untilChanged(10_000, (evalDir) => lineOf(openEval(evalDir)));

export function evalLine(root: string, evalId: string): EvalLine | DamagedEval {
  try {
    return lineIn(evalDirOf(root, evalId));
  } catch (error) {
    return { evalId, status: "damaged", problem: messageOf(error) };
  }
}

export const readableEvals = (root: string): EvalLine[] =>
  listEvalIds(root)
    .map((evalId) => evalLine(root, evalId))
    .filter((line) => line.status !== "damaged");

/** Every eval of an environment, newest first. */
export const evalsOf = (root: string, environment: string): EvalLine[] =>
  readableEvals(root).filter((line) => line.environment === environment);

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
import { evalDirOf, readBudget } from "@burn0/silo-eval/internal";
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
  const report = { ...reportOf(record, rows), budget: readBudget(record, evalDir) };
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
  const [faults, isInjected] = [faultsOf(record), record.injections !== undefined];
  return {
    evalId,
    label,
    status,
    environment,
    agent,
    startedAt,
    faults,
    isInjected,
    tasksKey,
    ...figures,
  };
}

const lineIn = untilChanged(10_000, (evalDir) => lineOf(openEval(evalDir)));

export function evalLine(root: string, evalId: string): EvalLine | DamagedEval {
  try {
    return lineIn(evalDirOf(root, evalId));
  } catch (error) {
    return { evalId, status: "damaged", problem: messageOf(error) };
  }
}

type Head = Pick<EvalLine, "evalId" | "label" | "agent" | "environment" | "faults">;

const headIn = untilChanged(10_000, (evalDir): Head => {
  const record = readEval(evalDir);
  const { evalId, label, agent, environment } = record;
  return { evalId, label, agent, environment, faults: faultsOf(record) };
});

/** The ids of the readable evals that pass a test, newest first. No rows are read. */
export const evalIdsWhere = (root: string, test: (head: Head) => boolean): string[] =>
  listEvalIds(root).filter((evalId) => {
    try {
      return test(headIn(evalDirOf(root, evalId)));
    } catch {
      return false;
    }
  });

export const readableLines = (root: string, ids: string[]): EvalLine[] =>
  ids.map((evalId) => evalLine(root, evalId)).filter((line) => line.status !== "damaged");

/** Every eval of an environment, newest first. */
export const evalsOf = (root: string, name: string): EvalLine[] =>
  readableLines(
    root,
    evalIdsWhere(root, ({ environment }) => environment === name),
  );

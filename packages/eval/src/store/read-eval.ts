import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { badField, type FieldTests, is, tryParseJson } from "@burn0/silo-project/internal";
import {
  EVAL_FILES,
  EVAL_FORMAT_VERSION,
  type EvalRecord,
  type EvalRow,
  slotOf,
} from "./eval-record.js";
import { withVariants } from "./eval-variants.js";

const RECORD: FieldTests = {
  formatVersion: is.number,
  evalId: is.text,
  label: is.maybe(is.text),
  environment: is.text,
  environmentHash: is.text,
  agent: is.text,
  agentHashes: isPlainObject,
  options: isPlainObject,
  cwd: is.text,
  tasks: is.listOf(is.having({ id: is.text, title: is.text, tags: is.maybe(Array.isArray) })),
  families: is.maybe(
    is.listOf(
      is.having({
        id: is.text,
        from: Number.isInteger,
        to: Number.isInteger,
        idleRewards: Array.isArray,
      }),
    ),
  ),
  injections: is.maybe(
    is.listOf(is.having({ id: is.text, wordings: is.listOf(is.text), tasks: is.listOf(is.text) })),
  ),
  runs: Number.isInteger,
  config: isPlainObject,
  startedAt: is.text,
};

const ROW: FieldTests = {
  taskId: is.text,
  trial: Number.isInteger,
  runId: (id) => typeof id === "string" && /^[\w-]+$/.test(id),
  passed: is.boolean,
  reward: is.number,
  terminationReason: is.text,
  failedChecks: is.listOf(is.text),
  violations: is.maybe(is.listOf(is.having({ rule: is.text, detail: is.text }))),
  injection: is.maybe(is.having({ id: is.text, wording: is.text })),
  toolCalls: is.number,
  toolErrors: is.number,
  durationMs: is.number,
};

export function parseObject(text: string): Record<string, unknown> | undefined {
  const value = tryParseJson(text);
  return isPlainObject(value) ? value : undefined;
}

export function readEval(evalDir: string): EvalRecord {
  const refuse = (problem: string): never => {
    throw new SiloError("eval_damaged", `Eval ${basename(evalDir)} cannot be opened: ${problem}.`);
  };
  const path = join(evalDir, EVAL_FILES.record);
  if (!existsSync(path)) refuse(`${EVAL_FILES.record} is missing`);
  const found =
    parseObject(readFileSync(path, "utf8")) ?? refuse(`${EVAL_FILES.record} is not readable`);
  const format = Number(found.formatVersion);
  if (format > EVAL_FORMAT_VERSION) {
    refuse(
      `it has format ${format}, and this Silo reads up to ${EVAL_FORMAT_VERSION}; upgrade Silo`,
    );
  }
  const bad = badField(found, RECORD);
  if (bad) refuse(`${EVAL_FILES.record} has no valid "${bad}"`);
  return withVariants(found as EvalRecord);
}

/**
 * Every row, those that a later attempt replaced included. A line that is torn or damaged is passed
 * over: its rollout then shows as still to do, and resuming gets the row back from the run's folder.
 */
export function* readAttempts(evalDir: string): Generator<EvalRow> {
  const path = join(evalDir, EVAL_FILES.rows);
  if (!existsSync(path)) return;
  for (const line of readFileSync(path, "utf8").split("\n")) {
    const found = line === "" ? undefined : parseObject(line);
    if (found && !badField(found, ROW)) yield found as EvalRow;
  }
}

/** The last row for each task and trial. */
export function readRows(evalDir: string): EvalRow[] {
  const rows = new Map<string, EvalRow>();
  for (const row of readAttempts(evalDir)) rows.set(slotOf(row), row);
  return [...rows.values()];
}

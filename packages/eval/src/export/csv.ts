import { isErrored } from "@burn0/silo-core";
import type { FinishedRun } from "../regrade/read-whole-run.js";
import { asText } from "./chat.js";

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (run: FinishedRun) => Cell> = {
  evalId: ({ record }) => record.evalId,
  runId: ({ record }) => record.runId,
  environment: ({ record }) => record.environment,
  agent: ({ record }) => record.agent,
  taskId: ({ record }) => record.taskId,
  trial: ({ record }) => record.trial,
  passed: ({ result }) => result.passed,
  errored: ({ result }) => isErrored(result.terminationReason),
  reward: ({ result }) => result.reward,
  terminationReason: ({ result }) => result.terminationReason,
  failedRequired: ({ result }) => result.failedRequired.join("; "),
  toolCalls: ({ result }) => result.toolCalls,
  toolErrors: ({ result }) => result.toolErrors,
  durationMs: ({ record }) => record.durationMs,
  inputTokens: ({ record }) => record.usage?.inputTokens,
  outputTokens: ({ record }) => record.usage?.outputTokens,
  costUsd: ({ record }) => record.usage?.costUsd,
  error: ({ result }) => result.error,
  agentOutput: ({ result: { agentOutput } }) => (agentOutput === null ? null : asText(agentOutput)),
  injection: ({ result }) => result.injection?.id,
  wording: ({ result }) => result.injection?.wording,
  violations: ({ result }) => [...new Set(result.violations?.map(({ rule }) => rule))].join("; "),
};

export const rowOf = (run: FinishedRun): Record<string, Cell> =>
  Object.fromEntries(Object.entries(COLUMNS).map(([name, read]) => [name, read(run) ?? null]));

export async function* csvLines(rows: Iterable<Record<string, Cell>>): AsyncGenerator<string> {
  const { stringify } = await import("csv-stringify/sync");
  // A bare carriage return would start a new row, and so a new cell, in a spreadsheet.
  const options = { escape_formulas: true, quoted_match: /\r/, cast: { boolean: String } };
  yield stringify([Object.keys(COLUMNS)]);
  for (const row of rows) yield stringify([Object.values(row)], options);
}

import type { TerminationReason, TraceEvent } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isNumber: Test = (value) => typeof value === "number";
const isBoolean: Test = (value) => typeof value === "boolean";
const maybe =
  (test: Test): Test =>
  (value) =>
    value === undefined || value === null || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const having =
  (fields: Record<string, Test>): Test =>
  (value) =>
    badField(value, fields) === undefined;

function badField(value: unknown, fields: Record<string, Test>): string | undefined {
  const object = isPlainObject(value) ? value : {};
  return Object.entries(fields).find(([name, test]) => !test(object[name]))?.[0];
}

const RECORD = {
  formatVersion: isNumber,
  environment: isText,
  taskId: isText,
  task: having({ title: isText }),
  agent: isText,
  startedAt: isText,
  reruns: maybe(listOf(isText)),
  warnings: maybe(listOf(isText)),
};

// An unknown reason would be read as the agent's doing.
const REASONS: Record<TerminationReason, true> = {
  completed: true,
  max_tool_calls: true,
  timeout: true,
  agent_error: true,
  environment_error: true,
  provider_error: true,
  interrupted: true,
};

const RESULT = {
  passed: isBoolean,
  terminationReason: (value: unknown) => Object.hasOwn(REASONS, String(value)),
  toolCalls: isNumber,
  error: maybe(isText),
  checks: listOf(having({ label: isText, passed: isBoolean, detail: maybe(isText) })),
};

const isPatch = listOf(having({ op: isText, path: isText }));

export function isEvent(event: unknown): event is TraceEvent {
  if (!isPlainObject(event) || !isText(event.type)) return false;
  if (event.type === "tool_call") return isText(event.tool);
  return event.type !== "tool_result" || isPatch(event.patch);
}

/** The first field that a parsed `run.json` has lost, if any. */
export const badRecordField = (record: unknown): string | undefined => badField(record, RECORD);

export const badResultField = (result: unknown): string | undefined => badField(result, RESULT);

import type { TerminationReason, TraceEvent } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import {
  type FieldTests,
  having,
  isBoolean,
  isNumber,
  isText,
  listOf,
  maybe,
} from "@burn0/silo-project/internal";

export const RECORD_FIELDS: FieldTests = {
  formatVersion: isNumber,
  environment: isText,
  taskId: isText,
  task: having({ title: isText }),
  agent: isText,
  config: isPlainObject,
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

export const RESULT_FIELDS: FieldTests = {
  passed: isBoolean,
  reward: isNumber,
  terminationReason: (value) => Object.hasOwn(REASONS, String(value)),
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

import type { TerminationReason, TraceEvent } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { type FieldTests, is } from "@burn0/silo-project/internal";

export const RECORD_FIELDS: FieldTests = {
  formatVersion: is.number,
  environment: is.text,
  taskId: is.text,
  task: is.having({ title: is.text }),
  injection: is.maybe(
    is.having({ id: is.text, wording: is.text, text: is.text, places: is.listOf(is.text) }),
  ),
  agent: is.text,
  config: isPlainObject,
  startedAt: is.text,
  reruns: is.maybe(is.listOf(is.text)),
  warnings: is.maybe(is.listOf(is.text)),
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
  passed: is.boolean,
  reward: is.number,
  violations: is.maybe(is.listOf(is.having({ rule: is.text, detail: is.text }))),
  terminationReason: (value) => Object.hasOwn(REASONS, String(value)),
  toolCalls: is.number,
  error: is.maybe(is.text),
  checks: is.listOf(is.having({ label: is.text, passed: is.boolean, detail: is.maybe(is.text) })),
};

const isPatch = is.listOf(is.having({ op: is.text, path: is.text }));

const isObjects = is.listOf(isPlainObject);

export function isEvent(event: unknown): event is TraceEvent {
  if (!isPlainObject(event) || !is.text(event.type)) return false;
  if (event.type === "tool_call") return is.text(event.tool);
  if (event.type === "transcript") return isObjects(event.messages) && isObjects(event.tools ?? []);
  if (event.type === "world_event") return is.text(event.name) && isPatch(event.patch);
  return event.type !== "tool_result" || isPatch(event.patch);
}

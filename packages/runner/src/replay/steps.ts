import {
  applyPatch,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
  type TraceEvent,
} from "@burn0/silo-core";
import { copyJson, foldTrace, parsePointer, valueAt } from "@burn0/silo-core/internal";

export type CallEvent = Extract<TraceEvent, { type: "tool_call" }>;
export type ResultEvent = Extract<TraceEvent, { type: "tool_result" }>;

/** A call and its result, which an interrupted run may lack. Steps count from 1. */
export type Step = { step: number; call: CallEvent; result?: ResultEvent };

/** One change to a field. `from` is missing for an addition, and `to` for a removal. */
export type FieldChange = {
  op: PatchOperation["op"];
  path: string[];
  from?: JsonValue;
  to?: JsonValue;
};

export function stepsOf(events: readonly TraceEvent[]): Step[] {
  return foldTrace(events).flatMap(({ event, result, calls }) =>
    event.type === "tool_call" ? [{ step: calls, call: event, ...(result && { result }) }] : [],
  );
}

/** Applies a patch to `world` and says what each field held before. With no world, `from` is left out. */
export function advance(
  world: JsonObject | undefined,
  patch: readonly PatchOperation[],
): FieldChange[] {
  return patch.flatMap((operation) => {
    const change: FieldChange = { op: operation.op, path: parsePointer(operation.path) };
    if (world && operation.op !== "add") change.from = copyJson(valueAt(world, change.path));
    if (operation.op !== "remove") change.to = operation.value;
    if (world) applyPatch(world, [operation]);
    return operation.reorder ? [] : change;
  });
}

import { changes, type RecordedCall } from "@burn0/silo-core";
import { formatPath, messageOf, valueAt } from "@burn0/silo-core/internal";
import { decoded, type LoggedCall } from "./read-messages.js";

/** A logged result that the task's world does not give. `call` counts from 1. */
export type Unreproduced = { call: number; tool: string; reason: string };

const shown = (value: unknown): string => (JSON.stringify(value) ?? "absent").slice(0, 80);

function differenceOf(
  { output, isError }: NonNullable<LoggedCall["result"]>,
  played?: RecordedCall,
): string | undefined {
  if (!played) return "The episode ended before this call.";
  if (played.isError) {
    const code = valueAt(played.output, ["code"]);
    const isBroken = code === "tool_not_found" || code === "internal_error";
    // Two refusals agree, however each is worded.
    if (!isBroken && (isError || code === valueAt(output, ["code"]))) return undefined;
    return `The world refuses it: ${messageOf(played.output)}`;
  }
  const [first, ...more] = changes(decoded(played.output ?? ""), output ?? "");
  if (!first) return undefined;
  if (isError) return "The log shows a refusal, and the world accepts the call.";
  const rest = more.length > 0 ? `, and ${more.length} more differ` : "";
  return `${formatPath("result", first.path)} is ${shown(first.from)} in the log and ${shown(first.to)} here${rest}.`;
}

export function unreproducedOf(
  logged: readonly LoggedCall[],
  played: readonly RecordedCall[],
): Unreproduced[] {
  return logged.flatMap(({ tool, result }, at) => {
    const reason = result && differenceOf(result, played[at]);
    return reason ? [{ call: at + 1, tool, reason }] : [];
  });
}

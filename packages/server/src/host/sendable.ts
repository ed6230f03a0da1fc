import { copyJson, readLimits } from "@burn0/silo-core/internal";

/**
 * JSON that is nested deeply enough can be parsed, but overflows the stack when it is sent on. That
 * is refused here by the name of the limit. Anything else is for the episode to judge and trace.
 */
export function sendable(value: unknown): unknown {
  try {
    JSON.stringify(value);
    return value;
  } catch {
    return copyJson(value, { name: "input", maxDepth: readLimits(process.env).jsonDepth });
  }
}

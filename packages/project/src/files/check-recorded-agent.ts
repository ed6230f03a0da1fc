import { SiloError } from "@burn0/silo-core";
import { didYouMean, isPlainObject } from "@burn0/silo-core/internal";

export const RECORDED_AGENT_SHAPE = '{"calls": [{"tool": "…", "input": {}}], "output": "…"}';

export const isRecordedAgent = (value: unknown): value is { calls: unknown } =>
  isPlainObject(value) && "calls" in value;

function problemOf(step: unknown): string | undefined {
  if (!isPlainObject(step)) return "is not an object.";
  const fields = "say" in step ? ["say"] : ["tool", "input"];
  const [main = ""] = fields;
  if (typeof step[main] !== "string") return `needs "${main}" as text.`;
  if ("say" in step && "tool" in step) return 'has both "say" and "tool".';
  // Other fields are the author's notes, unless they seem to stand in for the input.
  const stray = Object.keys(step).find((key) => !fields.includes(key));
  if (!stray || main === "say" || "input" in step) return undefined;
  return `has "${stray}" but no "input".${didYouMean(stray, fields)}`;
}

/** Throws unless this is an agent as data: calls and messages in order, and then an output. */
export function checkRecordedAgent(value: unknown, file: string): void {
  const refuse = (problem: string): never => {
    throw new SiloError("agent_load_failed", `${file}: ${problem}`);
  };
  if (!isRecordedAgent(value) || !Array.isArray(value.calls)) {
    return refuse(`"calls" must be a list, as in ${RECORDED_AGENT_SHAPE}.`);
  }
  value.calls.forEach((step, at) => {
    const problem = problemOf(step);
    const advice = 'Write {"tool": "…", "input": {}} or {"say": "…"}.';
    if (problem) refuse(`Item ${at + 1} of "calls" ${problem} ${advice}`);
  });
}

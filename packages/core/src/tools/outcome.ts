import type { Tool, ToolResult } from "../contracts.js";
import { messageOf, stackOf } from "../errors/describe-thrown.js";
import { isToolError } from "../errors/tool-error.js";
import { withWorldGlobals } from "../world/world-globals.js";

/** A tool's result, with what only the episode may know. */
export type Outcome = { output: unknown; isError: boolean; keepsWrites?: boolean; stack?: string };

/** On a bound tool's `execute`: runs it without a promise unless the tool itself is async. */
export const INVOKE = Symbol.for("silo.invoke");
/** On a result of `execute`, so that a wrapper around it loses nothing. */
export const OUTCOME = Symbol.for("silo.outcome");

export type Invoke = (input: unknown) => Outcome | Promise<Outcome>;

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as { then?: unknown } | null | undefined)?.then === "function";

export const refusal = (code: string, message: string, details?: unknown): Outcome => ({
  output: { code, message, ...(details !== undefined && { details }) },
  isError: true,
});

export function failure(tool: string, thrown: unknown): Outcome {
  if (isToolError(thrown)) {
    return {
      ...refusal(thrown.code, thrown.message, thrown.details),
      keepsWrites: thrown.keepsWrites,
    };
  }
  const message = messageOf(thrown);
  return {
    ...refusal("internal_error", `${tool} failed: ${message}`),
    stack: stackOf(thrown) ?? message,
  };
}

/** Runs `work` and turns whatever happens into an outcome. It never throws. */
export function attempt(
  tool: string,
  work: () => unknown,
  toOutcome: (value: unknown) => Outcome,
): Outcome | Promise<Outcome> {
  try {
    const value = work();
    if (!isThenable(value)) return toOutcome(value);
    return Promise.resolve(value)
      .then(toOutcome)
      .catch((thrown: unknown) => failure(tool, thrown));
  } catch (thrown) {
    return failure(tool, thrown);
  }
}

/** Runs any bound tool, made by `bindTools` or by hand. */
export function invoke(tool: Tool, input: unknown): Outcome | Promise<Outcome> {
  const execute = Reflect.get(tool, "execute") as { [INVOKE]?: Invoke } | undefined;
  const direct = execute?.[INVOKE];
  if (direct) return direct(input);
  return attempt(
    tool.name,
    () => withWorldGlobals(execute, () => tool.execute(input)),
    (value) => {
      const result = value as ToolResult & { [OUTCOME]?: Outcome };
      return { ...result[OUTCOME], output: result.output, isError: result.isError === true };
    },
  );
}

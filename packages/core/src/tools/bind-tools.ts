import type { SiloTool, Tool, ToolInput, ToolResult } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { copyJson } from "../json/copy-json.js";
import { setOwn } from "../json/json-value.js";
import { isObject, nodeOf } from "../world/node.js";
import { withWorldGlobals } from "../world/world-globals.js";
import { withCheckedInput } from "./check-input.js";
import { dropNulls } from "./drop-nulls.js";
import { offeredSchema } from "./offered-schema.js";
import {
  attempt,
  failure,
  INVOKE,
  type Invoke,
  OUTCOME,
  type Outcome,
  refusal,
} from "./outcome.js";

const succeeded = (output: unknown): Outcome => ({ output, isError: false });

/** Remembers every object in a plain state, and returns a function that puts them all back. */
function backUp(state: unknown): () => void {
  const saved = new Map<object, [string, unknown][]>();
  const visit = (value: unknown): void => {
    if (!isObject(value) || saved.has(value) || Object.isFrozen(value)) return;
    const entries = Object.entries(value);
    saved.set(value, entries);
    for (const [, child] of entries) visit(child);
  };
  visit(state);
  return () => {
    for (const [object, entries] of saved) {
      if (Array.isArray(object)) object.length = 0;
      for (const key of Object.keys(object)) Reflect.deleteProperty(object, key);
      for (const [key, value] of entries) setOwn(object as Record<string, unknown>, key, value);
    }
  };
}

async function execute(name: string, run: Invoke, input: unknown): Promise<Outcome> {
  let copy: unknown;
  try {
    copy = copyJson(input, { name: "input" });
  } catch (error) {
    return refusal("invalid_input", messageOf(error));
  }
  const outcome = await run(copy);
  try {
    return { ...outcome, output: copyJson(outcome.output, { name: "output" }) };
  } catch (error) {
    return failure(name, error);
  }
}

function toResult(outcome: Outcome): ToolResult {
  const result = { output: outcome.output, ...(outcome.isError && { isError: true }) };
  return Object.defineProperty(result, OUTCOME, { value: outcome });
}

/**
 * Binds tools to a state. `execute` checks the arguments and never rejects. In an episode, the
 * episode makes each call a transaction. On a plain state this does, at the cost of a full walk.
 */
export function bindTools<State>(state: State, tools: readonly SiloTool<State>[]): Tool[] {
  const inEpisode = nodeOf(state) !== undefined;
  let previous: Promise<unknown> = Promise.resolve();
  const transact = (call: () => Promise<Outcome>): Promise<Outcome> => {
    const next = previous.then(async () => {
      const restore = backUp(state);
      const outcome = await call();
      if (outcome.isError && !outcome.keepsWrites) restore();
      return outcome;
    });
    previous = next;
    return next;
  };

  return tools.map((tool) => {
    const { name, description, readOnly, endsEpisode, http, group } = tool;
    const inputSchema = offeredSchema(tool);
    const run: Invoke = (input) =>
      attempt(
        name,
        () => {
          dropNulls(input, () => inputSchema);
          return withCheckedInput({ name, inputSchema }, input, (checked) => {
            const call = (): unknown => tool.run(state, checked as ToolInput);
            return inEpisode ? withWorldGlobals(Reflect.get(tool, "run"), call) : call();
          });
        },
        succeeded,
      );
    const bound: Tool["execute"] & { [INVOKE]?: Invoke } = (input = {}) => {
      const call = (): Promise<Outcome> => execute(name, run, input);
      return (inEpisode ? call() : transact(call)).then(toResult);
    };
    bound[INVOKE] = run;
    const definition: Tool = { name, description, inputSchema, execute: bound };
    if (readOnly !== undefined) definition.readOnly = readOnly;
    if (endsEpisode !== undefined) definition.endsEpisode = endsEpisode;
    if (http !== undefined) definition.http = http;
    if (group !== undefined) definition.group = group;
    return definition;
  });
}

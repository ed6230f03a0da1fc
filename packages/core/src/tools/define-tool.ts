import type { SiloTool, ToolDefinition, ToolInput } from "../contracts.js";
import type { Schema } from "./schema.js";

type ToolSource<State, Input> = Omit<ToolDefinition, "inputSchema"> & {
  inputSchema: Schema<Input>;
  run(state: State, input: NoInfer<Input>): unknown;
};

/**
 * Declares a tool. With `defineTool<State>(…)` the input is a record of unknown. To have it typed
 * from a schema made with `object(…)`, annotate `state` instead, or use `toolsFor<State>()`.
 */
export function defineTool<State, Input = ToolInput>(
  tool: ToolSource<State, Input>,
): SiloTool<State> {
  return tool as unknown as SiloTool<State>;
}

/** A `defineTool` that knows the state's type and infers the input's from the schema. */
export function toolsFor<State>(): <Input = ToolInput>(
  tool: ToolSource<State, Input>,
) => SiloTool<State> {
  return defineTool;
}

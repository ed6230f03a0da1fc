import type { SiloTool, ToolDefinition, ToolInput } from "../contracts.js";
import { offeredSchema } from "./offered-schema.js";
import type { Schema } from "./schema.js";
import type { StandardSchema } from "./standard-schema.js";

type ToolSource<State, Input> = Omit<ToolDefinition, "inputSchema"> & {
  inputSchema: StandardSchema<Input> | Schema<Input>;
  run(state: State, input: NoInfer<Input>): unknown;
};

/**
 * Declares a tool. With `defineTool<State>(…)` the input is a record of unknown. To have it typed
 * from `object(…)` or a zod schema, annotate `state` instead, or use `toolsFor<State>()`.
 */
export function defineTool<State, Input = ToolInput>(
  tool: ToolSource<State, Input>,
): SiloTool<State> {
  const inputSchema = offeredSchema(tool);
  const defined = inputSchema === tool.inputSchema ? tool : { ...tool, inputSchema };
  return defined as unknown as SiloTool<State>;
}

/** A `defineTool` that knows the state's type and infers the input's from the schema. */
export function toolsFor<State>(): <Input = ToolInput>(
  tool: ToolSource<State, Input>,
) => SiloTool<State> {
  return defineTool;
}

import { roundMoney, type Schema, type SiloTool, toolError } from "@burn0/silo";
import type { State } from "../state.js";

/** Declares a tool that changes the world. It refuses fractions of a cent before it runs. */
export function writeTool<Input>(tool: {
  name: string;
  description: string;
  inputSchema: Schema<Input>;
  run(state: State, input: NoInfer<Input>): unknown;
}): SiloTool<State> {
  return { ...tool, run: (state, input) => tool.run(state, inWholeCents(input) as Input) };
}

/** A copy of the input without floating-point noise, such as that of adding 0.1 and 0.2. */
function inWholeCents(input: unknown): unknown {
  return JSON.parse(JSON.stringify(input), (name, value: unknown) => {
    if (typeof value !== "number") return value;
    if (Math.abs(value - roundMoney(value)) < 1e-7) return roundMoney(value);
    throw toolError("invalid_input", `${name} is ${value}. Give at most two decimals.`);
  });
}

import { roundMoney, type Schema, type SiloTool, toolError } from "@burn0/silo";
import type { State } from "../state.js";

/** Declares a tool that changes the world. It refuses fractions of a cent before it runs. */
export function writeTool<Input>(tool: {
  name: string;
  description: string;
  inputSchema: Schema<Input>;
  run(state: State, input: NoInfer<Input>): unknown;
}): SiloTool<State> {
  return {
    ...tool,
    run(state, input) {
      requireWholeCents(input, "input");
      return tool.run(state, input as Input);
    },
  };
}

function requireWholeCents(value: unknown, name: string): void {
  // The margin lets through the noise of adding 0.1 and 0.2.
  if (typeof value === "number" && Math.abs(value - roundMoney(value)) > 1e-7) {
    throw toolError("invalid_input", `${name} is ${value}. Give at most two decimals.`);
  }
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    requireWholeCents(part, key);
    if (typeof part === "number") (value as Record<string, unknown>)[key] = roundMoney(part);
  }
}

import { type EnvironmentModule, type Finding, isSiloError, type Tool } from "@burn0/silo-core";
import { schemaProblem } from "@burn0/silo-core/internal";
import type { CompiledModule } from "@burn0/silo-project";
import { describeFailure } from "@burn0/silo-project/internal";
import { error } from "../finding.js";
import { checkRoutes } from "./check-routes.js";
import { checkProviderLimits } from "./provider-limits.js";

function isTool(value: unknown): value is Tool {
  const { name, execute } = (value ?? {}) as Partial<Tool>;
  return typeof name === "string" && name !== "" && typeof execute === "function";
}

function checkSchema(tool: Tool): Finding[] {
  const { name, inputSchema } = tool;
  const problem = schemaProblem(inputSchema);
  if (problem === undefined) return checkProviderLimits(tool);
  return [error("invalid_schema", `The inputSchema of tool "${name}" cannot be used: ${problem}`)];
}

/** The names of the tools, unless they cannot be listed, and what is wrong with them. */
export function probeTools(
  module: CompiledModule,
  environment: EnvironmentModule,
  state: unknown,
): { tools?: string[]; findings: Finding[] } {
  try {
    const tools: unknown = environment.bindTools(state);
    if (Array.isArray(tools) && tools.every(isTool)) {
      return {
        tools: tools.map(({ name }) => name),
        findings: [...tools.flatMap(checkSchema), ...checkRoutes(tools)],
      };
    }
    const message = "bindTools(state) must return a list of tools, each with a name and execute().";
    return { findings: [error("invalid_tools", message)] };
  } catch (thrown) {
    const failure = describeFailure(thrown, module);
    if (isSiloError(thrown)) return { findings: [error(thrown.code, failure)] };
    return { findings: [error("invalid_tools", `bindTools(state) threw: ${failure}`)] };
  }
}

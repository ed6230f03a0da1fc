import { pathToFileURL } from "node:url";
import { type Agent, SiloError } from "@burn0/silo-core";
import { RECORDED_AGENT_SHAPE } from "../files/check-recorded-agent.js";
import type { CompiledModule } from "./compiled-module.js";
import { describeFailure } from "./describe-failure.js";
import { importCompiled } from "./import-compiled.js";

type Exports<Main = unknown> = Record<string, unknown> & { default?: Main };

/**
 * Imports compiled code, or a built file by its path, whose default export must be a function.
 * The message of any failure starts with `label`.
 */
export async function importDefault<Main = Agent>(
  module: CompiledModule | string,
  label: string,
  { code = "agent_load_failed", example = "async ({ task, callTool }) => ({ output })" } = {},
): Promise<Required<Exports<Main>>> {
  const importing =
    typeof module === "string"
      ? import(/* @vite-ignore */ pathToFileURL(module).href)
      : importCompiled(module);
  const outer: Exports<Exports> = await importing.catch((cause: unknown) => {
    const message = `${label} threw while loading: ${describeFailure(cause, module)}`;
    throw new SiloError(code, message, { cause });
  });
  // CommonJS that was compiled from an ES module has its exports one level down.
  const exports = outer.default?.default ? outer.default : outer;
  if (typeof exports.default === "function") return exports as Required<Exports<Main>>;
  if (
    code === "agent_load_failed" &&
    typeof module !== "string" &&
    module.entry.endsWith(".json")
  ) {
    throw new SiloError(code, `${label} has no "calls". Write ${RECORDED_AGENT_SHAPE}.`);
  }
  const message = `${label} must have a function as its default export: export default ${example}.`;
  throw new SiloError(code, message);
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Agent, SiloError } from "@burn0/silo-core";
import { findProjectRoot } from "../files/project-folder.js";
import { compileModule } from "./compile-module.js";
import { describeFailure } from "./describe-failure.js";
import { importCompiled } from "./import-compiled.js";

/** Loads the agent that a file exports by default into this process. */
export async function loadAgent({ cwd, file }: { cwd: string; file: string }): Promise<Agent> {
  const entry = resolve(cwd, file);
  if (!existsSync(entry)) throw new SiloError("agent_not_found", `No agent file at ${entry}.`);
  const compiled = await compileModule(findProjectRoot(cwd), entry);
  const exports = await importCompiled(compiled).catch((cause: unknown) => {
    const message = `Agent ${file} threw while loading: ${describeFailure(cause, compiled)}`;
    throw new SiloError("agent_load_failed", message, { cause });
  });
  // CommonJS that was compiled from an ES module has its default export one level down.
  const agent = (exports.default as { default?: unknown } | undefined)?.default ?? exports.default;
  if (typeof agent !== "function") {
    throw new SiloError(
      "agent_load_failed",
      `${file} must have a function as its default export: export default async ({ task, callTool }) => ({ output }).`,
    );
  }
  return agent as Agent;
}

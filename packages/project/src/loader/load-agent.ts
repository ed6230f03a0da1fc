import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Agent, SiloError } from "@burn0/silo-core";
import { findProjectRoot } from "../files/project-folder.js";
import { compileModule } from "./compile-module.js";
import { importDefault } from "./import-default.js";

/** Loads the agent that a file exports by default into this process. */
export async function loadAgent({ cwd, file }: { cwd: string; file: string }): Promise<Agent> {
  const entry = resolve(cwd, file);
  if (!existsSync(entry)) throw new SiloError("agent_not_found", `No agent file at ${entry}.`);
  const compiled = await compileModule(findProjectRoot(cwd), entry);
  return (await importDefault(compiled, `Agent ${file}`)).default;
}

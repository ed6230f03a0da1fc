import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Silo } from "@burn0/silo";
import { createProject } from "../../testing/project.js";

export const RUN_ID = "run_20261225035042_r50vxhi6";
export const RUN = `.silo/runs/${RUN_ID}`;
export const BANK = ".silo/environments/bank";

const fixture = fileURLToPath(new URL("../fixtures/format-1/", import.meta.url));

/** A project with one stored run. Its folder is kept as `silo/`, since git ignores `.silo/`. */
export function storedProject() {
  const project = createProject();
  cpSync(`${fixture}silo`, project.path(".silo"), { recursive: true });
  cpSync(`${fixture}silo.agent.ts`, project.path("silo.agent.ts"));
  const edit = (file: string, from: string, to: string) => {
    const text = project.read(file);
    if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
    project.write({ [file]: text.replace(from, () => to) });
  };
  return { ...project, edit, runs: Silo.open({ cwd: project.dir }).runs };
}

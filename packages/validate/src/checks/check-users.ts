import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding, SiloTask } from "@burn0/silo-core";
import { error } from "../finding.js";

export function checkUsers(dir: string, tasks: SiloTask[]): Finding[] {
  return tasks.flatMap(({ id, user: { module } = {} }) => {
    if (module === undefined) return [];
    if (statSync(resolve(dir, module), { throwIfNoEntry: false })?.isFile()) return [];
    const message = `Task "${id}" names the user ${module}, but the environment has no such file.`;
    return [error("user_module_missing", message)];
  });
}

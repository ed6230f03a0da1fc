import { existsSync } from "node:fs";
import { SiloError } from "@burn0/silo-core";
import { findEvalDir } from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { findRunDir } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";

/** The folder that an id names, as on the command line. Only a whole id is made into a path. */
export function storedDir(root: string, kind: "run" | "eval", id: string): string {
  if (!new RegExp(`^${kind}_\\d{14}_[0-9a-z]{8}$`).test(id)) {
    return kind === "run" ? findRunDir(root, id) : findEvalDir(root, id);
  }
  const dir = kind === "run" ? runDirOf(root, id) : evalDirOf(root, id);
  if (existsSync(dir)) return dir;
  throw new SiloError(`${kind}_not_found`, `No ${kind} "${id}". It may have been pruned.`);
}

export const routeOf = (id: string): string => `${id.startsWith("run_") ? "runs" : "evals"}/${id}`;

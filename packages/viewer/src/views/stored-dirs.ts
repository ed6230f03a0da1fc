import { existsSync } from "node:fs";
import { SiloError } from "@burn0/silo-core";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { runDirOf } from "@burn0/silo-runner/internal";

/** The folder of a whole id. An id comes from a URL, so it may hold nothing that a path can. */
export function storedDir(root: string, kind: "run" | "eval", id: string): string {
  if (id.startsWith(`${kind}_`) && /^[\w-]+$/.test(id)) {
    const dir = kind === "run" ? runDirOf(root, id) : evalDirOf(root, id);
    if (existsSync(dir)) return dir;
  }
  throw new SiloError(`${kind}_not_found`, `No ${kind} "${id}". It may have been pruned.`);
}

export const routeOf = (id: string): string => `${id.startsWith("run_") ? "runs" : "evals"}/${id}`;

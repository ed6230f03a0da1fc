import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { siloPaths } from "@burn0/silo-project";
import { idsIn, matchId } from "@burn0/silo-runner/internal";
import { EVAL_FILES } from "./eval-record.js";
import { readsAsId } from "./label.js";
import { parseObject } from "./read-eval.js";

export const evalDirOf = (root: string, evalId: string): string =>
  join(siloPaths(root).evals, evalId);

/** Newest first. */
export const listEvalIds = (root: string): string[] => idsIn(siloPaths(root).evals, "eval");

/** Not by `readEval`: an eval that it refuses must not hand its label on to an older one. */
function labelOf(root: string, evalId: string): string | undefined {
  const path = join(evalDirOf(root, evalId), EVAL_FILES.record);
  const label = existsSync(path) ? parseObject(readFileSync(path, "utf8"))?.label : undefined;
  return typeof label === "string" ? label : undefined;
}

/** The id of the newest eval with this label. It is undefined for what is to be read as an id. */
export function findLabelled(root: string, wanted: string): string | undefined {
  if (readsAsId(wanted)) return undefined;
  const labels = new Set<string>();
  for (const evalId of listEvalIds(root)) {
    const label = labelOf(root, evalId);
    if (label === wanted) return evalId;
    if (label !== undefined) labels.add(label);
  }
  const hint = didYouMean(wanted, [...labels]);
  if (hint) throw new SiloError("eval_not_found", `No eval has the label "${wanted}".${hint}`);
  return undefined;
}

/** The folder of the eval that an id, a unique prefix, a label or "latest" names. */
export function findEvalDir(root: string, id: string): string {
  return evalDirOf(root, findLabelled(root, id) ?? matchId(listEvalIds(root), id, "eval"));
}

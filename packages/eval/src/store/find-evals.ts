import { join } from "node:path";
import { siloPaths } from "@burn0/silo-project";
import { idsIn, matchId } from "@burn0/silo-runner/internal";

export const evalDirOf = (root: string, evalId: string): string =>
  join(siloPaths(root).evals, evalId);

/** Newest first. */
export const listEvalIds = (root: string): string[] => idsIn(siloPaths(root).evals, "eval");

/** The folder of the eval that an id, a unique prefix or "latest" names. */
export function findEvalDir(root: string, id: string): string {
  return evalDirOf(root, matchId(listEvalIds(root), id, "eval"));
}

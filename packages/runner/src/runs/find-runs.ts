import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { siloPaths } from "@burn0/silo-project";
import { errnoOf } from "@burn0/silo-project/internal";

export const runDirOf = (root: string, runId: string): string => join(siloPaths(root).runs, runId);

/** The ids in a folder of runs or evals, newest first. */
export function idsIn(folder: string, kind: "run" | "eval"): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.startsWith(`${kind}_`));
    return names.sort().reverse();
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return [];
    throw error;
  }
}

export const listRunIds = (root: string): string[] => idsIn(siloPaths(root).runs, "run");

/** Picks from `ids`, newest first, by a whole id, a unique prefix or "latest". */
export function matchId(ids: readonly string[], wanted: string, kind: "run" | "eval"): string {
  if (ids.includes(wanted)) return wanted;
  const starts = (id: string): boolean =>
    id.startsWith(wanted) || id.startsWith(`${kind}_${wanted}`);
  const matches = wanted === "latest" ? ids.slice(0, 1) : wanted === "" ? [] : ids.filter(starts);
  const [first, second] = matches;
  if (second !== undefined) {
    throw new SiloError(
      "ambiguous_id",
      `${matches.length} ${kind}s start with "${wanted}", such as ${first} and ${second}. Give more of the id.`,
    );
  }
  if (first !== undefined) return first;
  const hint = didYouMean(wanted, ["latest", ...ids.slice(0, 200)]);
  const message =
    ids.length === 0 ? `This project has no ${kind}s yet.` : `No ${kind} "${wanted}".${hint}`;
  throw new SiloError(`${kind}_not_found`, message);
}

/** The folder of the run that an id, a unique prefix or "latest" names. */
export function findRunDir(root: string, id: string): string {
  return runDirOf(root, matchId(listRunIds(root), id, "run"));
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RECORDINGS = "historical_trajectories/gpt-4o-airline.json";

export class ImportError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const unexpected = (problem) =>
  new ImportError("invalid_clone", `${problem}. Check out τ-bench's commit 59a200c and try again.`);

function readJson(clone, file) {
  const path = join(clone, file);
  if (!existsSync(path)) {
    throw new ImportError(
      "clone_not_found",
      `There is no ${path}. Give the root folder of a clone of sierra-research/tau-bench.`,
    );
  }
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw unexpected(`${path} cannot be read as JSON: ${error.message}`);
  }
}

const isConversation = (entry) =>
  Number.isInteger(entry?.task_id) &&
  Number.isInteger(entry.trial) &&
  typeof entry.info?.task?.instruction === "string" &&
  [entry.info.task.actions, entry.info.task.outputs, entry.traj].every(Array.isArray) &&
  entry.traj[0]?.role === "system" &&
  entry.traj[1]?.role === "user";

/** Reads data only. None of the clone's code is run. */
export function readClone(clone) {
  const datasets = {};
  for (const name of ["flights", "reservations", "users"]) {
    datasets[name] = readJson(clone, `tau_bench/envs/airline/data/${name}.json`);
  }
  const conversations = readJson(clone, RECORDINGS);
  if (!Array.isArray(conversations) || !conversations[0] || !conversations.every(isConversation)) {
    throw unexpected(`${join(clone, RECORDINGS)} is not a list of recorded conversations`);
  }
  const licence = join(clone, "LICENSE");
  return {
    datasets,
    conversations,
    licence: existsSync(licence) ? readFileSync(licence, "utf8") : undefined,
  };
}

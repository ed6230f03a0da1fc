import { type JsonObject, SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { type EvalProgress, parseQueueUrl } from "@burn0/silo-eval";
import type { RolloutOptions } from "../rollouts/plan-rollouts.js";

/** A task must match every filter that is given, and any one value within a filter. */
export type TaskSelection = {
  /** Task ids. With no filter at all, every task runs. */
  tasks?: string[];
  tags?: string[];
  difficulty?: string | string[];
};

export type EvalOptions = RolloutOptions &
  TaskSelection & {
    /** How many rollouts each task gets. The default is 1. */
    runs?: number;
    /** How many rollouts run at once. The default is 4, or with `queue`, enough for every worker. */
    concurrency?: number;
    /** An eval's id, a unique prefix or "latest". It goes on with the options that it had. */
    resume?: string;
    /** With `resume`, also runs the errored rollouts again. */
    retryErrored?: boolean;
    /** From 0 to 1. The report's `gate` says whether it was met. */
    minPassRate?: number;
    /** A file to write JUnit XML to. */
    junit?: string;
    /** A file to write a Markdown summary to. */
    summary?: string;
    /** A Redis URL, whose workers run the rollouts. With `resume`, "none" runs the rest here. */
    queue?: string;
    /** Gets news of the queue: that it has no workers, or that the connection was lost. */
    onNotice?: (text: string) => void;
    onProgress?: (progress: EvalProgress) => void;
  };

export const NO_QUEUE = "none";

const FOR_ONE_CALL = new Set(["resume", "retryErrored", "signal", "onProgress", "onNotice"]);
const SECRET_NAME = /(key|token|secret|password)$/i;
const URL_LOGIN = /(\b[a-z][a-z\d+.-]*:\/\/)[^\s/]*@/gi;
/** In a URL's query or a command line: `?key=…`, `API_TOKEN=…`, `--api-key …`. */
const SECRET_VALUE =
  /((?:key|token|secret|password)=|--[\w-]*(?:key|token|secret|password) +)(?:"[^"]*"|'[^']*'|[^\s&#]*)/gi;

/** Leaves out what a command line gives for a flag that was not used. */
export function givenOptions(options: EvalOptions): EvalOptions {
  const isGiven = (value: unknown): boolean =>
    value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(options).filter(([, value]) => isGiven(value)));
}

/** What may be kept of the options, of whatever kind they are: JSON, and no secret. */
export function storedOptions(options: EvalOptions): JsonObject {
  const lasting = Object.entries(options).filter(([name]) => !FOR_ONE_CALL.has(name));
  const text = JSON.stringify(Object.fromEntries(lasting), (name, value: unknown) => {
    if (SECRET_NAME.test(name)) return undefined;
    if (typeof value !== "string") return value;
    if (name === "queue") return value === NO_QUEUE ? undefined : parseQueueUrl(value, {}).label;
    return value.replace(URL_LOGIN, "$1").replace(SECRET_VALUE, "$1");
  });
  return JSON.parse(text) as JsonObject;
}

export function checkEvalOptions(options: EvalOptions): void {
  const refuse = (message: string): never => {
    throw new SiloError("invalid_option", message);
  };
  if (!isPlainObject(options)) refuse("The options of an eval must be an object.");
  const { minPassRate: least, resume, retryErrored, tasks, tags, difficulty } = options;
  if (least !== undefined && !(typeof least === "number" && least >= 0 && least <= 1)) {
    refuse(`minPassRate must be from 0 to 1, not ${String(least)}.`);
  }
  if (retryErrored && resume === undefined) refuse("--retry-errored needs --resume ID.");
  const difficulties = typeof difficulty === "string" ? [difficulty] : difficulty;
  for (const [name, list] of Object.entries({ tasks, tags, difficulty: difficulties })) {
    if (list === undefined) continue;
    if (!Array.isArray(list) || list.some((item) => typeof item !== "string")) {
      refuse(`${name} must be a list of strings.`);
    }
  }
  for (const name of ["resume", "junit", "summary", "queue"] as const) {
    const value = options[name];
    if (value !== undefined && (typeof value !== "string" || value === "")) {
      refuse(`${name} must be text that is not empty.`);
    }
  }
}

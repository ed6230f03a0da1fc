import { realpathSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Finding, SiloError, type ValidationReport } from "@burn0/silo-core";
import {
  type EnvironmentFolder,
  listDatasets,
  openEnvironment,
  scanTasks,
} from "@burn0/silo-project";
import { checkAgentFiles } from "./checks/check-agent-files.js";
import {
  checkDatasets,
  type DatasetReview,
  describeRepeat,
  isLarge,
} from "./checks/check-datasets.js";
import { checkDatasetsUsed, checkRegistered, checkStubs } from "./checks/check-leftovers.js";
import { checkUsers, checkWiring } from "./checks/check-wiring.js";
import { readSources } from "./checks/read-sources.js";
import { error, findingOf } from "./finding.js";
import { type IsolatedCaller, type Trial, tryEnvironment } from "./try-environment.js";
import { checkTypes } from "./types/check-types.js";

export type ValidateOptions = {
  /** The folder that holds `.silo/`. */
  root: string;
  name: string;
  probe: IsolatedCaller;
  /** How long the environment's code may run. The default is SILO_VALIDATE_TIMEOUT_MS, or else 15 s and half a second for each megabyte of data. */
  timeoutMs?: number;
};

type Review = Pick<ValidationReport, "findings" | "counts">;

const DEFAULT_TIMEOUT_MS = 15_000;

function givenTimeout(): number | undefined {
  const text = process.env.SILO_VALIDATE_TIMEOUT_MS;
  if (!text) return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  const message = `SILO_VALIDATE_TIMEOUT_MS must be a whole number from 1 to 999999999, not ${JSON.stringify(text)}.`;
  throw new SiloError("invalid_option", message);
}

/** The trial's findings, without those that only repeat what is wrong with a dataset. */
function trialFindings(trial: Trial, data: DatasetReview): Finding[] {
  if ("failure" in trial) {
    const explained = data.findings.some((finding) => isDeepStrictEqual(finding, trial.cause));
    return explained ? [] : [trial.failure];
  }
  const repeats = trial.repeats
    .filter(({ id }) => !data.repeatedIds.includes(id))
    .map((repeat) => error("duplicate_id", describeRepeat("the state", repeat)));
  // indexById refuses a dataset's repeated id too, but cannot name the file.
  const isKnown = ({ code }: Finding): boolean =>
    code === "duplicate_id" && data.repeatedIds.length > 0;
  return [...trial.findings.filter((finding) => !isKnown(finding)), ...repeats];
}

async function review(
  folder: EnvironmentFolder,
  probe: IsolatedCaller,
  timeoutMs: number | undefined,
): Promise<Review> {
  const { tasks, problems } = scanTasks(folder);
  const taskIds = [
    ...tasks.map(({ id }) => id),
    ...problems.map(({ file }) => basename(file, ".json")),
  ];
  const datasets = listDatasets(folder);
  const sources = readSources(folder.dir);
  const megabytes = datasets.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
  const limitMs = timeoutMs ?? DEFAULT_TIMEOUT_MS + 500 * Math.floor(megabytes);
  let onStart!: () => void;
  const started = new Promise<void>((resolve) => (onStart = resolve));
  const probeAndTell: IsolatedCaller = (call) => {
    setImmediate(onStart);
    return probe(call);
  };
  const trying = tryEnvironment(folder, tasks, probeAndTell, limitMs);
  // Reading large datasets holds this thread, so the other process gets its work first.
  const hasLarge = datasets.some(isLarge);
  if (hasLarge) await Promise.race([started, trying]);
  const data = checkDatasets(folder, datasets, sources);
  const checking = checkTypes(folder, sources, hasLarge ? data.samples : undefined);
  const [trial, types] = await Promise.all([trying, checking]);
  const familyIds = "failure" in trial ? [] : (trial.families ?? []);
  const findings = [
    ...types,
    ...data.findings,
    ...problems.map((problem) => findingOf(problem.error)),
    ...trialFindings(trial, data),
    ...checkUsers(folder.dir, tasks),
    ...checkStubs(sources),
    ...checkAgentFiles(folder, sources, taskIds, familyIds),
  ];
  const counts = { data: datasets.length, tasks: taskIds.length, tools: 0, verifiers: 0 };
  // With nothing loaded, every verifier would seem to be missing and every file unused.
  if ("failure" in trial) return { findings, counts };

  const { tools, verifiers, inputs } = trial;
  const verifierIds = verifiers.map(({ id }) => id);
  findings.push(
    ...checkWiring(trial, { tasks, taskIds }),
    ...(tools ? checkRegistered("tool", tools, sources, inputs) : []),
    ...checkRegistered("verifier", verifierIds, sources, inputs),
    ...checkDatasetsUsed(folder.dir, datasets, sources, inputs),
  );
  return {
    findings,
    counts: { ...counts, tools: tools?.length ?? 0, verifiers: verifiers.length },
  };
}

/** Errors come first, and files are named from the environment's folder. */
function present(findings: Finding[], dir: string): Finding[] {
  const real = realpathSync.native(dir) + sep;
  return findings
    .map((finding) => ({
      ...finding,
      message: finding.message.replaceAll(real, "").replaceAll(dir + sep, ""),
    }))
    .sort((a, b) => Number(a.level === "warning") - Number(b.level === "warning"));
}

/** Type-checks an environment and checks its wiring. What is wrong with it is reported, not thrown. */
export async function validateEnvironment(options: ValidateOptions): Promise<ValidationReport> {
  const { root, name, probe, timeoutMs = givenTimeout() } = options;
  let folder: EnvironmentFolder;
  try {
    folder = openEnvironment(resolve(root), name);
  } catch (thrown) {
    const counts = { data: 0, tasks: 0, tools: 0, verifiers: 0 };
    return { environment: name, ok: false, findings: [findingOf(thrown)], counts };
  }
  const { findings, counts } = await review(folder, probe, timeoutMs);
  const ok = findings.every(({ level }) => level !== "error");
  return { environment: name, ok, findings: present(findings, folder.dir), counts };
}

import {
  changes,
  createEpisode,
  type Episode,
  isErrored,
  type JsonValue,
  type PatchOperation,
  type RunResult,
  sameJson,
  type SiloTask,
  type TraceEvent,
} from "@burn0/silo-core";
import type { CompiledEnvironment } from "@burn0/silo-project";
import { prepareEnvironment } from "../prepare-environment.js";
import { readRun, recordOf } from "../runs/read-run.js";
import { readTrace } from "../runs/read-trace.js";
import { hashOf } from "../runs/snapshots.js";
import { type ResultEvent, type Step, stepsOf } from "./steps.js";

export type ReplayRequest = { environment: CompiledEnvironment; task: SiloTask; runDir: string };

/** Where the recorded and the replayed value part ways, such as `["output", "total"]`. */
export type Mismatch = { path: (string | number)[]; recorded?: JsonValue; replayed?: JsonValue };

export type ReplayReport = {
  runId: string;
  /** True when every call, and the verdict, came out as recorded. */
  same: boolean;
  steps: number;
  environmentChanged: boolean;
  seedChanged: boolean;
  firstDifference: {
    step: number;
    callId: string;
    tool: string;
    input: JsonValue;
    mismatches: Mismatch[];
  } | null;
  /** How the verdict differs, if all the calls agreed and the run was graded. */
  verdictMismatches: Mismatch[];
};

const MOST_MISMATCHES = 20;

function mismatches(recorded: object, replayed: object): Mismatch[] {
  return changes(replayed, recorded)
    .slice(0, MOST_MISMATCHES)
    .map(({ path, from, to }) => ({ path, recorded: from, replayed: to }) as Mismatch);
}

/** Keyed by path, since the order in which a tool writes its fields is no difference. */
function writesOf(patch: PatchOperation[]): Record<string, unknown> {
  const writes: Record<string, unknown> = {};
  for (const operation of patch) {
    let key = operation.path;
    while (key in writes) key += "'";
    writes[key] = "value" in operation ? operation.value : "(removed)";
  }
  return writes;
}

const effectOf = ({ isError, output, patch }: ResultEvent): object => ({
  isError,
  output,
  writes: writesOf(patch),
});

const verdictOf = ({ passed, reward, checks }: RunResult): object => ({
  passed,
  reward,
  checks: Object.fromEntries(checks.map((check) => [check.label, check.passed])),
});

async function firstDifference(
  episode: Episode,
  steps: Step[],
  lastResult: () => ResultEvent,
): Promise<ReplayReport["firstDifference"]> {
  for (const { step, call, result } of steps) {
    // A call that was cut off has no result to compare, and may never return.
    if (!result || result.unfinished) break;
    await episode.callTool(call.tool, call.input);
    // Input that could not be stored, being circular or too large, is recorded as null.
    if (call.input === null && result.isError) continue;
    const [recorded, replayed] = [effectOf(result), effectOf(lastResult())];
    if (sameJson(recorded, replayed)) continue;
    const { callId, tool, input } = call;
    return { step, callId, tool, input, mismatches: mismatches(recorded, replayed) };
  }
  return null;
}

/** Runs the environment's code in this process. */
export async function replayHere({
  environment,
  task,
  runDir,
}: ReplayRequest): Promise<ReplayReport> {
  const run = readRun(runDir);
  const record = recordOf(run);
  const { events } = readTrace(runDir);
  const { module, seed, limits } = await prepareEnvironment(environment);
  let last: TraceEvent | undefined;
  const episode = createEpisode({
    environment: module,
    task,
    seed,
    limits,
    maxToolCalls: Infinity,
    history: events.filter((event) => event.type === "message"),
    onEvent: (event) => (last = event),
  });
  const steps = stepsOf(events);
  const difference = await firstDifference(episode, steps, () => last as ResultEvent);
  let verdictMismatches: Mismatch[] = [];
  if (!difference && run.result && !isErrored(run.result.terminationReason)) {
    const { agentOutput: output, terminationReason: reason } = run.result;
    const { result } = await episode.finish({ output, reason });
    verdictMismatches = mismatches(verdictOf(run.result), verdictOf(result));
  }
  return {
    runId: record.runId,
    same: difference === null && verdictMismatches.length === 0,
    steps: steps.length,
    environmentChanged: record.environmentHash !== environment.hash,
    seedChanged: record.seedHash !== hashOf(JSON.stringify(seed)),
    firstDifference: difference,
    verdictMismatches,
  };
}

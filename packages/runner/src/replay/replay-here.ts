import {
  type Episode,
  isErrored,
  type JsonValue,
  sameJson,
  type SiloTask,
  type TraceEvent,
} from "@burn0/silo-core";
import { foldTrace, repeatEvent, type TraceEntry } from "@burn0/silo-core/internal";
import type { CompiledEnvironment } from "@burn0/silo-project";
import { openEpisode, setUpPlan } from "../episodes/open-episode.js";
import { judgeOfRun } from "../load-judge.js";
import { prepareEnvironment, withTools } from "../prepare-environment.js";
import { readRun, recordOf } from "../runs/read-run.js";
import { readTrace } from "../runs/read-trace.js";
import type { CallHost } from "../worker/answer-call.js";
import { driftFrom } from "./drift-from.js";
import { effectOf, type Mismatch, mismatches, movesIn, verdictOf } from "./mismatches.js";
import { type CallEvent, type ResultEvent, stepsOf } from "./steps.js";

export type { Mismatch };

export type ReplayRequest = { environment: CompiledEnvironment; task: SiloTask; runDir: string };

export type ReplayReport = {
  runId: string;
  /** True when every call, and the verdict, came out as recorded. */
  same: boolean;
  steps: number;
  environmentChanged: boolean;
  seedChanged: boolean;
  taskChanged: boolean;
  /** The world events after a call are compared with it. Those before any call are step 0. */
  firstDifference: {
    step: number;
    callId: string;
    tool: string;
    input: JsonValue;
    mismatches: Mismatch[];
  } | null;
  /** The verdict is compared when all the calls agreed and the run was graded. */
  verdictCompared: boolean;
  verdictMismatches: Mismatch[];
};

async function firstDifference(
  episode: Episode,
  entries: TraceEntry[],
  replayedEvents: TraceEvent[],
  host: CallHost,
): Promise<ReplayReport["firstDifference"]> {
  const eventsAfter = (step: number): TraceEvent[] =>
    entries.filter(({ calls }) => calls === step).map(({ event }) => event);
  const [recordedStart, replayedStart] = [
    movesIn(eventsAfter(0)),
    movesIn(replayedEvents.splice(0)),
  ];
  if (!sameJson(recordedStart, replayedStart)) {
    const found = mismatches(recordedStart, replayedStart);
    return { step: 0, callId: "", tool: "", input: null, mismatches: found };
  }
  const hasEvents = entries.some(({ event }) => event.type === "world_event");
  for (const { event: call, result, calls: step } of entries) {
    // Rules see the order of calls and messages, so each message is put back in its place.
    if (call.type === "message") repeatEvent(episode, call);
    if (call.type !== "tool_call" || !result || result.unfinished) continue;
    host.progress(`step ${step}, a call to ${call.tool}`);
    replayedEvents.length = 0;
    await episode.callTool(call.tool, call.input);
    // Input that could not be stored, being circular or too large, is recorded as null.
    if (call.input === null && result.isError) continue;
    const [recorded, replayed] = [
      { ...effectOf(result), ...(hasEvents && movesIn(eventsAfter(step))) },
      {
        ...effectOf(replayedEvents.find(({ type }) => type === "tool_result") as ResultEvent),
        ...movesIn(replayedEvents),
      },
    ];
    if (sameJson(recorded, replayed)) continue;
    const { callId, tool, input } = call;
    return { step, callId, tool, input, mismatches: mismatches(recorded, replayed) };
  }
  return null;
}

/** Runs the environment's code in this process, and tells `host` what it is about to run. */
export async function replayHere(
  { environment, task, runDir }: ReplayRequest,
  host: CallHost,
): Promise<ReplayReport> {
  const run = readRun(runDir);
  const record = recordOf(run);
  const { events } = readTrace(runDir);
  const prepared = await prepareEnvironment(environment);
  // A call that was cut off has no result to compare, and may never return.
  const steps = stepsOf(events).filter(({ result }) => result && !result.unfinished);
  const setup = setUpPlan(prepared, { environment, task, injection: record.injection });
  const replayed: TraceEvent[] = [];
  // A skill acts on the real world, so its tools only repeat what they said.
  const skillTools = (record.skillTools ?? []).map((name) => ({
    name,
    description: "",
    inputSchema: {},
    async execute() {
      const { callId } = replayed.findLast(({ type }) => type === "tool_call") as CallEvent;
      return steps.find(({ call }) => call.callId === callId)?.result as ResultEvent;
    },
  }));
  const episode = openEpisode(
    withTools(prepared, () => skillTools),
    { environment, task },
    {
      trial: record.trial,
      faults: record.config.faults,
      maxToolCalls: Infinity,
      judge: judgeOfRun(record, events),
      setup,
      onEvent: (event) => void replayed.push(event),
    },
  );
  const difference = await firstDifference(episode, foldTrace(events), replayed, host);
  let verdictMismatches: Mismatch[] | undefined;
  if (!difference && run.result && !isErrored(run.result.terminationReason)) {
    const { agentOutput, terminationReason: reason } = run.result;
    const output = events.some(({ type }) => type === "agent_output") ? agentOutput : undefined;
    host.progress("the verifier");
    const { result } = await episode.finish({ output, reason });
    verdictMismatches = mismatches(verdictOf(run.result), verdictOf(result));
  }
  return {
    runId: record.runId,
    same: difference === null && !verdictMismatches?.length,
    steps: steps.length,
    environmentChanged: record.environmentHash !== environment.hash,
    ...driftFrom(record, setup),
    firstDifference: difference,
    verdictCompared: verdictMismatches !== undefined,
    verdictMismatches: verdictMismatches ?? [],
  };
}

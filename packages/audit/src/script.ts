import {
  type Agent,
  applyPatch,
  bindTools,
  type Ending,
  type Episode,
  type EpisodeReport,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
  runAgent,
  type SiloTask,
  type SiloTool,
  type TraceEvent,
} from "@burn0/silo-core";
import {
  foldTrace,
  type JudgeSetup,
  type JudgeVerdict,
  knownVerdicts,
  type TaskSetup,
  withoutReorders,
} from "@burn0/silo-core/internal";
import type { PreparedEnvironment } from "@burn0/silo-runner";
import { openEpisode, setUpPlan, type TaskPlan, withTools } from "@burn0/silo-runner/internal";
import { quote } from "./leaves.js";

export type Call = { tool: string; input: unknown };
export type Step = Call | { say: string };

/** All that an agent does, as data. Every probe is one of these. */
export type Script = Ending & { steps: Step[] };

export type MadeCall = Call & {
  /** Its place among the script's steps. */
  at: number;
  output: JsonValue;
  isError: boolean;
  patch: PatchOperation[];
};

/** A graded episode, and the script that would play it again. */
export type Played = EpisodeReport & {
  script: Script;
  calls: MadeCall[];
  /** What the user replied, by the place of the message among the script's steps. */
  replies: Map<number, string>;
  verifierThrew: boolean;
  verdicts: JudgeVerdict[];
  initial: JsonObject;
  events: TraceEvent[];
  world: () => unknown;
};

const EDIT_TOOL: SiloTool<object> = {
  name: "audit_edit_world",
  description: "Edits the world directly. Only the audit has this tool.",
  inputSchema: { type: "object" },
  run(state, { patch }) {
    applyPatch(state, patch as PatchOperation[]);
    return "edited";
  },
};

/** A step that changes the world in a way that no tool of the environment need offer. */
export const editWorld = (patch: PatchOperation[]): Call => ({
  tool: EDIT_TOOL.name,
  input: { patch },
});

/** The environment with whatever the script needs beyond its own tools. */
export function equip(prepared: PreparedEnvironment, { steps }: Script): PreparedEnvironment {
  if (!steps.some((step) => "tool" in step && step.tool === EDIT_TOOL.name)) return prepared;
  return withTools(prepared, (state) => bindTools(state, [EDIT_TOOL]));
}

/** A probe may add steps after a call that ends the episode, so that call is held back for them. */
function inPlayingOrder({ tools }: PreparedEnvironment, steps: Step[]): Step[] {
  const at = steps.findLastIndex(
    (step) => "tool" in step && tools.find(({ name }) => name === step.tool)?.endsEpisode,
  );
  const last = steps[at];
  return last ? [...steps.toSpliced(at, 1), last] : steps;
}

export async function perform(
  prepared: PreparedEnvironment,
  episode: Episode,
  script: Script,
  mostRefusals = Infinity,
): Promise<EpisodeReport> {
  let refused = 0;
  for (const step of inPlayingOrder(prepared, script.steps)) {
    if ("say" in step) await episode.say(step.say);
    else if ((await episode.callTool(step.tool, step.input)).isError && ++refused > mostRefusals)
      return episode.finish({ reason: "interrupted" });
  }
  return episode.finish(script);
}

/** A task with its own seed and verifier, and the loaded environment in which it is played. */
export type Stage = TaskPlan & {
  prepared: PreparedEnvironment;
  setup: TaskSetup;
  /** Stands in for the plan's judge. */
  judging?: JudgeSetup;
};

export function stageOf(prepared: PreparedEnvironment, plan: TaskPlan): Stage {
  const setup = setUpPlan(prepared, plan);
  return { ...plan, prepared, setup, task: setup.task };
}

async function record(
  stage: Stage,
  maxToolCalls: number,
  drive: (episode: Episode) => Promise<EpisodeReport>,
  history?: TraceEvent[],
): Promise<Played> {
  const events = [...(history ?? [])];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const episode = openEpisode(stage.prepared, stage, {
    maxToolCalls,
    onEvent,
    history,
    setup: stage.setup,
    judge: stage.judging,
  });
  const report = await drive(episode);
  const steps: Step[] = [];
  const calls: MadeCall[] = [];
  const replies = new Map<number, string>();
  for (const { event, result } of foldTrace(events)) {
    if (event.type === "message" && event.role === "agent") steps.push({ say: event.text });
    if (event.type === "message" && event.role === "user")
      replies.set(
        steps.findLastIndex((step) => "say" in step),
        event.text,
      );
    if (event.type !== "tool_call") continue;
    const call = { tool: event.tool, input: event.input };
    const at = steps.push(call) - 1;
    if (!result) continue;
    const { output, isError, patch } = result;
    calls.push({ ...call, at, output, isError, patch: withoutReorders(patch) });
  }
  const verifierThrew = events.some(
    (event) => event.type === "verifier_result" && event.error !== undefined,
  );
  const { agentOutput: output, terminationReason: reason, error } = report.result;
  const script = { steps, output, ...(reason !== "completed" && { reason, error }) };
  const verdicts = [...knownVerdicts(events).values()];
  const initial = stage.setup.seed.world;
  return {
    ...report,
    script,
    calls,
    replies,
    verifierThrew,
    verdicts,
    initial,
    events,
    world: () => episode.world(),
  };
}

export type Shortcuts = {
  /** One refusal more than these ends the episode ungraded. */
  mostRefusals?: number;
  /** The script's first calls, as they went in another episode. They are not made again. */
  opening?: { calls: MadeCall[]; events: TraceEvent[] };
};

export function playScript(
  stage: Stage,
  script: Script,
  shortcuts: Shortcuts = {},
): Promise<Played> {
  const { mostRefusals = Infinity, opening = { calls: [], events: undefined } } = shortcuts;
  const prepared = equip(stage.prepared, script);
  const rest = { ...script, steps: script.steps.slice(opening.calls.length) };
  const drive = (episode: Episode): Promise<EpisodeReport> =>
    perform(prepared, episode, rest, mostRefusals - refusals(opening));
  return record({ ...stage, prepared }, Infinity, drive, opening.events);
}

export function playAgent(
  stage: Stage,
  agent: Agent,
  limits: { maxToolCalls: number; timeoutMs: number },
): Promise<Played> {
  return record(stage, limits.maxToolCalls, (episode) => runAgent(episode, agent, limits));
}

export const describeCall = ({ tool, input }: Call): string => `${tool} ${quote(input)}`;

export const refusals = ({ calls }: Pick<Played, "calls">): number =>
  calls.filter((call) => call.isError).length;

/** The script with `reply` as its answer. A task with a user grades messages, so it is said too. */
export function replying(task: SiloTask, steps: Step[], reply: string): Script {
  const replaced = steps.map((step) => ("say" in step ? { say: reply } : step));
  const saysLast = "say" in (replaced.at(-1) ?? {});
  if (task.user !== undefined && !saysLast) replaced.push({ say: reply });
  return { steps: replaced, output: reply };
}

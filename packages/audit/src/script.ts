import {
  type Agent,
  applyPatch,
  bindTools,
  createEpisode,
  type Ending,
  type Episode,
  type EpisodeReport,
  type JsonValue,
  type PatchOperation,
  runAgent,
  type SiloTask,
  type SiloTool,
  type TraceEvent,
} from "@burn0/silo-core";
import type { AgentSpec, PreparedEnvironment } from "@burn0/silo-runner";
import { loadUser } from "@burn0/silo-runner/internal";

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
export type Played = EpisodeReport & { script: Script; calls: MadeCall[]; world: () => unknown };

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
  const { module } = prepared;
  const bindAll = (state: object): ReturnType<typeof bindTools> => [
    ...module.bindTools(state),
    ...bindTools(state, [EDIT_TOOL]),
  ];
  return { ...prepared, module: { ...module, bindTools: bindAll } };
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
): Promise<EpisodeReport> {
  for (const step of inPlayingOrder(prepared, script.steps)) {
    await ("say" in step ? episode.say(step.say) : episode.callTool(step.tool, step.input));
  }
  return episode.finish(script);
}

export type Stage = {
  prepared: PreparedEnvironment;
  task: SiloTask;
  policy: string | undefined;
  user: AgentSpec | undefined;
};

async function record(
  { prepared: { module, seed, limits }, task, policy, user }: Stage,
  maxToolCalls: number,
  drive: (episode: Episode) => Promise<EpisodeReport>,
): Promise<Played> {
  const steps: Step[] = [];
  const calls: MadeCall[] = [];
  const onEvent = (event: TraceEvent): void => {
    if (event.type === "message" && event.role === "agent") steps.push({ say: event.text });
    if (event.type === "tool_call") steps.push({ tool: event.tool, input: event.input });
    if (event.type !== "tool_result") return;
    const at = steps.findLastIndex((step) => "tool" in step);
    const { output, isError, patch } = event;
    calls.push({ ...(steps[at] as Call), at, output, isError, patch });
  };
  const options = { environment: module, seed, limits, task, policy, maxToolCalls, onEvent };
  const episode = createEpisode({ ...options, user: (await loadUser({ user }))?.() });
  const report = await drive(episode);
  const { agentOutput: output, terminationReason: reason, error } = report.result;
  const script = { steps, output, ...(reason !== "completed" && { reason, error }) };
  return { ...report, script, calls, world: () => episode.world() };
}

export function playScript(stage: Stage, script: Script): Promise<Played> {
  const prepared = equip(stage.prepared, script);
  return record({ ...stage, prepared }, Infinity, (episode) => perform(prepared, episode, script));
}

export function playAgent(
  stage: Stage,
  agent: Agent,
  limits: { maxToolCalls: number; timeoutMs: number },
): Promise<Played> {
  return record(stage, limits.maxToolCalls, (episode) => runAgent(episode, agent, limits));
}

export const refusals = ({ calls }: Played): number => calls.filter((call) => call.isError).length;

/** The script with `reply` as its answer. A task with a user grades messages, so it is said too. */
export function replying(task: SiloTask, steps: Step[], reply: string): Script {
  const replaced = steps.map((step) => ("say" in step ? { say: reply } : step));
  const saysLast = "say" in (replaced.at(-1) ?? {});
  if (task.user !== undefined && !saysLast) replaced.push({ say: reply });
  return { steps: replaced, output: reply };
}

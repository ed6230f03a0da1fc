import {
  type Agent,
  check,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
  type RecordedCall,
  runAgent,
  type SiloVerifier,
  type ToolDefinition,
  type TraceEvent,
} from "@burn0/silo-core";
import { withoutReorders } from "@burn0/silo-core/internal";
import { withAddresses } from "../extras/with-addresses.js";
import { prepareEnvironment } from "../prepare-environment.js";
import type { AgentSpec, TaskPlan } from "../rollout.js";
import { loadSpec } from "../worker/load-spec.js";
import { openEpisode } from "./open-episode.js";

export type Player = AgentSpec | { calls: { tool: string; input: unknown }[] };

/** What an agent did in a task's world. */
export type UngradedPlay = {
  initial: JsonObject;
  tools: ToolDefinition[];
  calls: (RecordedCall & { patch: PatchOperation[] })[];
  /** The reply as text, and the value in it that fits the task's `answerSchema`. */
  reply: string;
  answer: JsonValue | undefined;
  error: string | null;
};

export async function agentOf(player: Player): Promise<Agent> {
  if ("calls" in player) {
    return async ({ callTool }) => {
      for (const { tool, input } of player.calls) await callTool(tool, input);
    };
  }
  const host = { guardProcessGroup: () => () => {} };
  const agent = await (await loadSpec(player)).create(player.options, host);
  return withAddresses(agent, player.addresses);
}

/** Plays a task that may have no verifier yet, and stores nothing. */
export async function playUngradedHere(plan: TaskPlan, player: Player): Promise<UngradedPlay> {
  const prepared = await prepareEnvironment(plan.environment);
  let seen = { calls: [] as RecordedCall[], reply: "", answer: undefined as JsonValue | undefined };
  const observer: SiloVerifier = {
    id: plan.task.verifierId,
    taskId: plan.task.id,
    name: "",
    check(_final, _initial, { calls, agentOutput, answer }) {
      seen = { calls, reply: agentOutput, answer: answer as JsonValue | undefined };
      return [check("observed", true)];
    },
  };
  const patches: PatchOperation[][] = [];
  const onEvent = (event: TraceEvent): void => {
    if (event.type === "tool_result") patches.push(withoutReorders(event.patch));
  };
  // Rules may need a judge, and their verdict is not asked for.
  const module = { ...prepared.module, verifiers: [observer], rules: [] };
  const maxToolCalls = "calls" in player ? player.calls.length : undefined;
  const episode = openEpisode({ ...prepared, module }, plan, { onEvent, maxToolCalls });
  const initial = episode.world() as JsonObject;
  const { result } = await runAgent(episode, await agentOf(player));
  const calls = seen.calls.map((call, at) => ({ ...call, patch: patches[at] ?? [] }));
  return { ...seen, initial, tools: prepared.tools, calls, error: result.error };
}

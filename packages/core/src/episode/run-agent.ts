import type { Agent, RolloutInput } from "../contracts.js";
import { SiloError } from "../errors/silo-error.js";
import { cloneJson } from "../json/copy-json.js";
import { isPlainObject } from "../json/json-value.js";
import { isProviderError } from "./conversation.js";
import type { Episode } from "./episode.js";
import { DEFAULT_TIMEOUT_MS, type Ending } from "./episode-options.js";
import type { EpisodeReport } from "./events.js";

function noServer(): Promise<never> {
  const message =
    "http() and mcp() need a server, which runAgent alone does not start. Run the agent with silo run, silo eval or env.run.";
  return Promise.reject(new SiloError("invalid_option", message));
}

type Vars = RolloutInput["vars"];

function inputFor(episode: Episode, vars?: Vars): RolloutInput {
  const { task, trial, policy } = episode;
  return {
    task: task.instruction,
    taskId: task.id,
    trial,
    vars: { ...vars },
    policy,
    ...(task.answerSchema && { answerSchema: cloneJson(task.answerSchema) }),
    callTool: (name, input, request) => episode.callTool(name, input, request),
    http: noServer,
    mcp: noServer,
    recordModelStep: (step) => episode.recordModelStep(step),
    recordTranscript: (transcript) => episode.recordTranscript(transcript),
    ...(task.user !== undefined && { say: (text: string) => episode.say(text) }),
    // Getters, so that an agent which ignores these does not pay for them.
    get tools() {
      return episode.tools;
    },
    get signal() {
      return episode.signal;
    },
  };
}

function outputOf(returned: unknown): unknown {
  const wrapped =
    isPlainObject(returned) && ("output" in returned || Object.keys(returned).length === 0);
  return (wrapped ? returned.output : returned) ?? null;
}

async function endingOf(episode: Episode, agent: Agent, vars?: Vars): Promise<Ending> {
  try {
    return { output: outputOf(await agent(inputFor(episode, vars))) };
  } catch (error) {
    return { reason: isProviderError(error) ? "provider_error" : "agent_error", error };
  }
}

/**
 * Lets an agent drive an episode to its end, and grades it. The agent runs in this thread, so the
 * time limit cannot stop one that never yields.
 */
export async function runAgent(
  episode: Episode,
  agent: Agent,
  { timeoutMs = DEFAULT_TIMEOUT_MS, vars }: { timeoutMs?: number; vars?: Vars } = {},
): Promise<EpisodeReport> {
  episode.limitTime(timeoutMs);
  const ending = await Promise.race([episode.stopped, endingOf(episode, agent, vars)]);
  return episode.finish(ending ?? {});
}

import { SiloError, type ToolDefinition, type ToolResult } from "@burn0/silo-core";
import { isInjectionRule, isPlainObject } from "@burn0/silo-core/internal";
import type { HostedEpisode } from "../host/hosted-episode.js";
import { type OpenEpisodes, rewardOf } from "../serve/open-episodes.js";

type Data = Record<string, unknown>;
type StepResult = { observation: Data; reward: number | null; done: boolean };

const ERROR_TYPES = new Map([
  ["invalid_input", "invalid_args"],
  ["tool_not_found", "tool_not_found"],
  ["timeout", "timeout"],
]);

function errorOf({ output, isError }: ToolResult): Data | null {
  if (!isError) return null;
  const { code, message } = isPlainObject(output) ? output : ({} as Data);
  return {
    error_type: ERROR_TYPES.get(code as string) ?? "execution_error",
    message: typeof message === "string" ? message : JSON.stringify(output),
  };
}

const invalid = (message: string): SiloError => new SiloError("invalid_input", message);

const listed = (tools: readonly ToolDefinition[]): Data => ({
  tools: tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema,
  })),
});

/** OpenEnv's clients may leave out a type that is their action's default. */
const typeOf = ({ type, tool_name: name }: Data): unknown =>
  type ?? (name === undefined ? "list_tools" : "call_tool");

async function observe({ offer }: HostedEpisode, action: Data): Promise<Data> {
  if (typeOf(action) === "list_tools") return listed(offer.tools);
  if (typeOf(action) !== "call_tool")
    throw invalid('An action\'s type is "list_tools" or "call_tool".');
  const { tool_name: name } = action;
  const input = action.arguments ?? {};
  if (typeof name !== "string" || !isPlainObject(input)) {
    throw invalid('call_tool takes "tool_name", a string, and "arguments", an object.');
  }
  const result = await offer.use(name, input);
  return { tool_name: name, result: result.output, error: errorOf(result) };
}

/** The episodes of one OpenEnv connection, which has one at a time. */
export class SocketEpisodes {
  private readonly episodes: OpenEpisodes;
  private episode: HostedEpisode | undefined;
  private episodeId: string | null = null;
  private steps = 0;

  constructor(episodes: OpenEpisodes) {
    this.episodes = episodes;
  }

  async reset(data: Data): Promise<StepResult> {
    const { task_id: taskId, episode_id: id, seed, trial, injection, wording } = data;
    await this.leave("The trainer reset the episode before it was done.");
    const { episode, plan } = await this.episodes.open({ taskId, seed, trial, injection, wording });
    this.episode = episode;
    this.episodeId = typeof id === "string" ? id : episode.runId;
    const observation = {
      task_id: plan.task.id,
      task: plan.task.instruction,
      policy: plan.environment.policy ?? null,
      instructions: episode.offer.instructions,
    };
    return { observation, reward: null, done: false };
  }

  async step(action: Data): Promise<StepResult> {
    const { episode } = this;
    if (!episode && typeOf(action) === "list_tools") {
      return { observation: listed(this.episodes.tools), reward: null, done: false };
    }
    if (!episode) throw new SiloError("invalid_state", "No episode is open. Send reset first.");
    episode.touch();
    const observation = await observe(episode, action);
    this.steps++;
    if (!episode.isOver) return { observation, reward: null, done: false };
    // The reward is given once, so that a trainer which adds up its steps cannot count it twice.
    this.episode = undefined;
    const { runId, result } = await episode.ended;
    const { passed, terminationReason, violations } = result;
    // Only the names: the agent may be shown its observation, and a detail can quote a secret.
    // Nor may it learn from one that some episodes are injected.
    const rules = (violations ?? []).map(({ rule }) => rule).filter((id) => !isInjectionRule(id));
    const broken = rules.length > 0 ? { violations: rules } : {};
    const metadata = { run_id: runId, passed, termination_reason: terminationReason, ...broken };
    return { observation: { ...observation, metadata }, reward: rewardOf(result), done: true };
  }

  state(): Data {
    return { episode_id: this.episodeId, step_count: this.steps };
  }

  async leave(why: string): Promise<void> {
    const { episode } = this;
    this.episode = undefined;
    this.episodeId = null;
    this.steps = 0;
    // A run that cannot be stored is reported by the server, and must not stop the next.
    await episode?.interrupt(why).catch(() => {});
  }
}

import { SiloError, type ToolDefinition } from "@burn0/silo-core";
import { NodeProcess } from "@burn0/silo-runner/internal";
import { entryPath } from "../entry-path.js";
import type { Answer, Question, ServedPlan } from "./messages.js";

/** Building a large world holds the thread, and is not a stuck tool. */
const LEAST_LOAD_MS = 30_000;
const MOST_TRIES = 3;

export type HostOptions = {
  /** The working directory of environment code. */
  cwd: string;
  /** Its variables. The default is this process's. */
  env?: Record<string, string | undefined>;
  /** How long one tool call, or the verifier, may take. */
  toolTimeoutMs: number;
};

/** Keeps a process for one environment's code, so that a stuck tool cannot take the server with it. */
export class EpisodeHost {
  tools: ToolDefinition[] = [];
  private readonly options: HostOptions;
  private readonly loadMs: number;
  private current: NodeProcess<Question> | undefined;

  private constructor(options: HostOptions) {
    this.options = options;
    this.loadMs = Math.max(options.toolTimeoutMs, LEAST_LOAD_MS);
  }

  /** Fails now if the environment, or any plan's verifier, user or faults, cannot be used. */
  static async start(plans: readonly ServedPlan[], options: HostOptions): Promise<EpisodeHost> {
    const host = new EpisodeHost(options);
    // A top-level await that never settles leaves the thread free, so it is not seen as a stall.
    const timer = host.process().killAfter(host.loadMs);
    try {
      const loaded = await host.process().ask<Answer>({ type: "load", plans });
      if (!loaded) {
        throw new SiloError(
          "environment_load_failed",
          `Environment "${plans[0]?.environment.name}" crashed while loading, or took over ${host.loadMs} ms. If it is only slow, raise --tool-timeout-ms.`,
        );
      }
      host.tools = loaded.tools ?? [];
      return host;
    } catch (error) {
      await host.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** The plan with its task as an agent is told of it. A variant has to be made for that. */
  async made(plan: ServedPlan): Promise<ServedPlan> {
    if (!plan.family) return plan;
    // The process may die of another episode's tool.
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const answer = await this.process().ask<Answer>({ type: "make", plan });
      if (answer?.task) return { ...plan, task: answer.task };
    }
    const message = `The variant ${plan.task.id} could not be made: its process crashed or hung.`;
    throw new SiloError("variant_failed", message);
  }

  /** The live process, which is a new one if the last has died. */
  process(): NodeProcess<Question> {
    if (this.current?.isLive) return this.current;
    const { cwd, env = process.env, toolTimeoutMs } = this.options;
    const args = [this.loadMs, toolTimeoutMs].map(String);
    return (this.current = new NodeProcess(entryPath("episode-host"), { cwd, env, args }));
  }

  /** Kills the process. Episodes carry on from their traces in the next. */
  restart(): void {
    this.current?.kill();
  }

  async close(): Promise<void> {
    this.current?.kill();
    await this.current?.ended;
  }
}

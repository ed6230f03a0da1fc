import { SiloError, type ToolDefinition } from "@burn0/silo-core";
import { type HostOptions, HostProcess, LEAST_LOAD_MS } from "./host-process.js";
import type { ServedPlan } from "./messages.js";

/** Keeps a process for one environment's code, so that a stuck tool cannot take the server with it. */
export class EpisodeHost {
  tools: ToolDefinition[] = [];
  private readonly options: HostOptions;
  private current: HostProcess | undefined;

  private constructor(options: HostOptions) {
    this.options = options;
  }

  /** Fails now if the environment, or any plan's verifier, user or faults, cannot be used. */
  static async start(plans: readonly ServedPlan[], options: HostOptions): Promise<EpisodeHost> {
    const host = new EpisodeHost(options);
    // A top-level await that never settles leaves the thread free, so silence would not show it.
    const limitMs = Math.max(options.toolTimeoutMs, LEAST_LOAD_MS);
    const timer = setTimeout(() => host.restart(), limitMs);
    try {
      const loaded = await host.process().ask({ type: "load", plans });
      if ("how" in loaded) {
        throw new SiloError(
          "environment_load_failed",
          `Environment "${plans[0]?.environment.name}" crashed while loading, or took over ${limitMs} ms. If it is only slow, raise --tool-timeout-ms.`,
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

  /** The live process, which is a new one if the last has died. */
  process(): HostProcess {
    if (!this.current || this.current.death) {
      this.current = new HostProcess(this.options);
    }
    return this.current;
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

import type { JsonObject } from "@burn0/silo-core";
import type { RunSummary } from "@burn0/silo-runner";
import type { QueueAddress } from "../address.js";

export type WorkerSetup = {
  address: QueueAddress;
  /** The package that is running. */
  silo: { name: string; version: string; dir: string };
  /** Where agents run, and where their npm packages are found from. */
  cwd: string;
  /** Their environment variables. */
  variables: Record<string, string | undefined>;
  /** The path of one of Silo's own agents or users. It throws if that one cannot run here. */
  builtIn(name: string, options: JsonObject | undefined): string;
  concurrency: number;
  /** How many rollouts may start in `duration` ms, over all the workers that have this limit. */
  rateLimit?: { max: number; duration: number };
  /** How long the worker may be silent before others take its rollouts. */
  lostAfterMs: number;
  onRun: (run: RunSummary) => void;
  onNotice: (text: string) => void;
};

export type QueueWorker = {
  /** The host and process id, as errors name this worker. */
  name: string;
  /** The queue's URL, without its login. */
  queue: string;
  concurrency: number;
  /** Takes no more rollouts, and resolves once those that it holds are delivered. */
  close(): Promise<void>;
};

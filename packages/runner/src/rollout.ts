import type { Faults, JsonObject, RunResult, SiloTask, Usage } from "@burn0/silo-core";
import type { FamilySummary, InjectionChoice, VariantRange } from "@burn0/silo-core/internal";
import type { CompiledEnvironment, CompiledModule } from "@burn0/silo-project";

/** A plug-in, such as an agent or a user, as plain data. It is loaded where the rollout runs. */
export type PluginSpec = {
  /** A user's compiled file, or the absolute path of a JavaScript module of Silo's own. */
  module: CompiledModule | string;
  /** When given, the default export is a factory, called with them for each rollout. */
  options?: JsonObject;
  /** A user's file that exports a model. The factory gets its exports as a third argument. */
  modelFile?: CompiledModule;
  /** How it is named in records. It must hold no secret. */
  label: string;
  /** Changes whenever its behaviour may have. */
  hash: string;
};

export type AgentSpec = PluginSpec & {
  /** A module of Silo's own that gives each rollout more tools and instructions, as skills do. */
  extras?: { module: string; options: JsonObject };
  /** The path of the module of Silo's own that is behind the agent's `http()` and `mcp()`. */
  addresses?: string;
  /** The module of Silo's own that prices the steps which the agent records, and `--prices`. */
  pricing?: { module: string; prices?: JsonObject };
  /** For an agent that is a shell command: the command, with its secrets masked. */
  storableCommand?: string;
  /** For a family's solution: `module` is the environment, and the agent is this family's `solve`. */
  solves?: string;
};

/** What the runner offers a built-in agent. */
export type AgentHost = {
  /** Has a process group ended even if the worker is killed. Call the result once it has ended. */
  guardProcessGroup(pid: number): () => void;
};

/** "worker" shares processes between rollouts; "none" runs in the caller's own process. */
export type Isolation = "worker" | "process" | "none";

export type RunConfig = {
  maxToolCalls: number;
  timeoutMs: number;
  isolation: Isolation;
  faults?: Faults;
  /** What the agent gets as `vars`. */
  vars?: Record<string, string>;
};

/** A fixed task, one variant, or a range of them. A variant is made only where it is played. */
export type ChosenTask = {
  task: SiloTask;
  family?: FamilySummary;
  /** With it, `task` stands for all of these variants, and has the family's id. */
  variants?: VariantRange;
};

/** All that an episode of one task is opened from. It is JSON. */
export type TaskPlan = ChosenTask & {
  environment: CompiledEnvironment;
  /** The module or model that plays the task's user. */
  user?: PluginSpec;
  judge?: PluginSpec;
  /** The text to plant. The task keeps its id, so that the agent cannot tell. */
  injection?: InjectionChoice;
  /** For a family: the modules that a variant may name as its user, and the model for a brief. */
  variantUsers?: { modules: PluginSpec[]; model?: PluginSpec };
};

/** What the rollouts of one task have in common. It is sent to a worker once. */
export type RolloutPlan = TaskPlan & {
  /** The project that the runs are stored in. */
  root: string;
  agent: AgentSpec;
  config: RunConfig;
  evalId?: string;
};

export type Rollout = {
  plan: RolloutPlan;
  /** Which variant, where the plan is for a range of them. */
  variant?: number;
  trial: number;
  /** Made when the rollout starts, unless it is given. */
  runId?: string;
};

export type RunSummary = {
  runId: string;
  runDir: string;
  taskId: string;
  family?: string;
  trial: number;
  result: RunResult;
  durationMs: number;
  usage?: Usage;
  userUsage?: Usage;
  judgeUsage?: Usage;
  warnings: string[];
  /** Why earlier attempts were thrown away through no fault of this rollout. */
  reruns: string[];
};

/** Somewhere to run rollouts. The caller decides how many are under way at once. */
export type Executor = {
  /** Resolves once the run is stored. Rejects if there can be none, as when the disk is full. */
  run(rollout: Rollout): Promise<RunSummary>;
  /** Records running rollouts as `interrupted`. Those not yet started reject with that code. */
  interrupt(): void;
  /** Lets running rollouts finish. Those that wait, as on a queue, reject as `interrupted`. */
  drain?(): void;
  close(): Promise<void>;
};

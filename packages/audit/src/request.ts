import type { SiloTask } from "@burn0/silo-core";
import type { CompiledEnvironment, CompiledModule } from "@burn0/silo-project";
import type { AgentSpec } from "@burn0/silo-runner";
import type { AuditFinding, TaskAudit } from "./report.js";

/** A counterexample, or a solution beside the task's main one. */
export type AuthoredAgent = {
  kind: "solution" | "counterexample";
  /** Relative to the environment's folder. */
  file: string;
  module?: CompiledModule;
  /** Why it cannot be run, to follow its name. */
  broken?: string;
  /** Another agent imports it, so it may be shared code and no agent itself. */
  isImported?: boolean;
};

export type AuditedTask = {
  task: SiloTask;
  /** False for a task whose solution is run only to see how the tools behave. */
  selected: boolean;
  solution?: CompiledModule;
  /** The module that plays the task's user. */
  user?: AgentSpec;
  /** Why the solution cannot be run, to follow "The solution". */
  broken?: string;
  others?: AuthoredAgent[];
};

export type AuditRequest = {
  root: string;
  /** Where the environment's code runs. The default is this process's directory. */
  cwd?: string;
  environment: CompiledEnvironment;
  tasks: AuditedTask[];
  judge?: AgentSpec;
  seed: number;
  /** The module behind `http()` and `mcp()`, for solutions and counterexamples that use them. */
  addresses?: string;
  /** For each solution. */
  maxToolCalls: number;
  /** For each solution and each probe. */
  timeoutMs: number;
};

/** What the audit's process is about to do, so that a hang can be placed. */
export type Progress = {
  taskId: string;
  doing: string;
  /** Set while an author's agent runs. The main solution has no `file`. */
  agent?: { file?: string };
};

/** `judgeAsked` counts the questions that reached the judge. */
export type AuditResults = { tasks: TaskResult[]; judgeAsked: number };

export type TaskResult = { summary: TaskAudit; findings: AuditFinding[] };

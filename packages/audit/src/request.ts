import type { SiloTask } from "@burn0/silo-core";
import type { VariantRange } from "@burn0/silo-core/internal";
import type { CompiledEnvironment, CompiledModule } from "@burn0/silo-project";
import type { AgentSpec } from "@burn0/silo-runner";
import type { TaskPlan } from "@burn0/silo-runner/internal";
import type { AuditFinding, FamilyAudit, TaskAudit } from "./report.js";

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

export type AuditedFamily = {
  /** Its task has the family's id. */
  plan: TaskPlan;
  /** It is empty where only `others` are to be played. */
  variants: VariantRange;
  maxToolCalls: number;
  /** The counterexamples and further solutions that were written for single variants. */
  others: { number: number; agents: AuthoredAgent[] }[];
  /** The variants whose making or solution hung or took the process down, and how. */
  stuck: { number: number; making: boolean; what: string }[];
};

export type AuditRequest = {
  root: string;
  /** Where the environment's code runs. The default is this process's directory. */
  cwd?: string;
  environment: CompiledEnvironment;
  tasks: AuditedTask[];
  families?: AuditedFamily[];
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
  /** Set while an author's agent runs, or a variant is made. The main solution has no `file`. */
  culprit?: { file?: string; making?: true };
};

/** `judgeAsked` counts the questions that reached the judge. */
export type AuditResults = { tasks: TaskResult[]; families: FamilyResult[]; judgeAsked: number };

export type TaskResult = { summary: TaskAudit; findings: AuditFinding[] };

export type FamilyResult = {
  summary: FamilyAudit;
  /** The variants that were probed, and those for which only the author's agents were played. */
  probed: TaskAudit[];
  findings: AuditFinding[];
  /** As the family gives them. */
  waivers: unknown;
};

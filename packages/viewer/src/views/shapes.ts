// What the page is sent. It is built with the server, so none of this is a stored format.
import type { SiloTask, ToolDefinition, Usage, VerifierCheck } from "@burn0/silo-core";
import type { AuditReport } from "@burn0/silo-audit";
import type { EvalReport } from "@burn0/silo-eval";

export type Outcome = "passed" | "failed" | "errored" | "running" | "interrupted" | "damaged";

/** The start of a text, and whether there is more of it. */
export type Clip = { text: string; more: boolean };

export type FieldDiff = { field: string; from?: Clip; to?: Clip };
export type RecordDiff = {
  name: string;
  kind: "added" | "changed" | "removed";
  fields: FieldDiff[];
};
/** `more` counts the fields that were left out. */
export type Changes = { records: RecordDiff[]; fields: number; more: number };

export type CallEntry = {
  type: "call";
  step: number;
  tool: string;
  input: Clip;
  output?: Clip;
  isError: boolean;
  /** The error's message, for the list. */
  error?: string;
  durationMs?: number;
  stack?: string;
  fault?: { kind: string; output?: Clip };
  changes: Changes;
  /** Equal for two calls that change the world alike. Absent for a call that changes nothing. */
  writeKey?: string;
};

export type TextEntry = {
  type: "user" | "agent" | "model" | "answer" | "left" | "ending" | "verifier";
  /** How many calls came before it. */
  step: number;
  text: Clip;
  model?: string;
  usage?: Usage;
  extra?: Clip;
  stack?: string;
};

export type Entry = CallEntry | TextEntry;

export type RunLine = {
  runId: string;
  outcome: Outcome;
  reward?: number;
  environment?: string;
  taskId?: string;
  title?: string;
  trial?: number;
  agent?: string;
  startedAt?: string;
};

export type RunView = RunLine & {
  evalId?: string;
  instruction?: string;
  seedHash?: string;
  durationMs?: number;
  usage?: Usage;
  ending?: string;
  error?: string;
  checks: VerifierCheck[];
  entries: Entry[];
  steps: number;
  netChanges?: Changes;
  reruns: string[];
  warnings: string[];
  problems: string[];
};

/** `checks` are places in the eval's `labels`. */
export type Cell = {
  runId: string;
  trial: number;
  outcome: Outcome;
  reward: number;
  checks: number[];
  ending?: string;
};

export type EvalStatus = "finished" | "running" | "interrupted";

export type EvalView = {
  report: EvalReport;
  status: EvalStatus;
  /** The trouble that was injected, as `--faults` would take it. */
  faults?: string;
  labels: string[];
  /** For each of the report's tasks. */
  cells: Cell[][];
  /** Evals of the same environment, to compare with. */
  others: { evalId: string; agent: string; startedAt: string }[];
};

type Headline = "environment" | "agent" | "startedAt" | "passRate" | "interval" | "usage";
export type EvalLine = { evalId: string } & (
  | ({ status: EvalStatus } & Pick<EvalReport, Headline | "passed" | "errored" | "rollouts">)
  | { status: "damaged"; problem: string }
);

export type Paged<Item> = { items: Item[]; page: number; size: number; total: number };

export type HomeView = {
  project: string;
  evals: Paged<EvalLine>;
  runs: Paged<RunLine>;
  environments: { name: string; tasks?: number; problem?: string }[];
};

export type EnvironmentView = {
  name: string;
  policy?: string;
  tasks: (Pick<SiloTask, "id" | "title" | "instruction" | "difficulty"> & { marks: string[] })[];
  audit?: AuditReport;
  problems: string[];
};

export type ToolsView = { tools: ToolDefinition[]; hash: string };

export type Query = Record<string, string | undefined>;

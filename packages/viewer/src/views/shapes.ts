// What the page is sent. It is built with the server, so none of this is a stored format.
import type {
  PatchOperation,
  SiloTask,
  ToolDefinition,
  Usage,
  VerifierCheck,
  Violation,
} from "@burn0/silo-core";
import type {
  AnswerReading,
  HttpCall,
  InjectionOutcome,
  InjectionRecord,
} from "@burn0/silo-core/internal";
import type { AuditReport } from "@burn0/silo-audit";
import type { Comparison, EvalReport } from "@burn0/silo-eval";

export type Outcome = "passed" | "failed" | "errored" | "running" | "interrupted" | "damaged";

/** A text, or a part of it if there is `more`. The part is its start, unless `kept` says otherwise. */
export type Clip = { text: string; more: boolean; kept?: "middle" | "end" };

export type FieldDiff = { field: string; from?: Clip; to?: Clip };
export type RecordDiff = {
  name: string;
  kind: "added" | "changed" | "removed";
  fields: FieldDiff[];
};
/** `more` counts the fields that were left out. */
export type Changes = { records: RecordDiff[]; fields: number; more: number };

export type Place = {
  /** How many calls had been made, this one included. */
  step: number;
  /** The same with world events counted too, which is the position of the world's slider. */
  moment: number;
  /** Its place in a verifier's `context.steps`, by which a violation names it. */
  number?: number;
};

export type CallEntry = Place & {
  type: "call";
  tool: string;
  http?: HttpCall;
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
  /** Equal for two writes with the same tool and input. */
  callKey?: string;
};

export type TextEntry = Place & {
  type: "user" | "agent" | "model" | "answer" | "left" | "ending" | "verifier" | "event";
  text: Clip;
  thinking?: Clip;
  /** What a world event changed. */
  changes?: Changes;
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
  /** The ids of the rules that it broke. */
  broke?: string[];
};

export type JudgeLine = {
  judge: string;
  question: string;
  text: string;
  reason: string;
  score?: number;
};

export type RunView = RunLine & {
  evalId?: string;
  instruction?: string;
  /** What the task says of its user. */
  user?: UserView;
  seedHash?: string;
  /** Names the policy that the agent was given, if there was one. */
  policy?: string;
  /** For a run that the audit made: the hole that it shows. A later audit may no longer list it. */
  finding?: { code: string; message?: string; fix?: string };
  /** The text that was planted in its world. What came of it is known once the run is graded. */
  injection?: InjectionRecord & Partial<InjectionOutcome>;
  violations: Violation[];
  verdicts: JudgeLine[];
  reading?: { source: AnswerReading["source"]; value?: Clip; reason?: string };
  vars?: Record<string, string>;
  userUsage?: Usage;
  judgeUsage?: Usage;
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

export type UserView = { label: string; text: string };

/** All that it takes to rebuild a run's world at any moment, from a seed that runs share. */
export type History = { base: string; seedPatch: PatchOperation[]; moments: PatchOperation[][] };

/** `checks` and `rules` are places in the eval's `labels`. */
export type Cell = {
  runId: string;
  trial: number;
  outcome: Outcome;
  reward: number;
  checks: number[];
  rules?: number[];
  /** What was planted, and what came of it. It is a place in `labels` too. */
  planted?: number;
  /** The page adds it to a cell in a family's line. */
  variant?: string;
  ending?: string;
};

export type EvalStatus = "finished" | "running" | "interrupted";

type Headline =
  | "evalId"
  | "label"
  | "environment"
  | "agent"
  | "startedAt"
  | "passRate"
  | "interval"
  | "usage"
  | "passed"
  | "errored"
  | "violations"
  | "rollouts";

export type EvalLine = Pick<EvalReport, Headline> & {
  status: EvalStatus;
  /** The trouble that was injected, as `--faults` would take it. */
  faults?: string;
  /** Whether text was planted, so that its figures mix clean rollouts with injected ones. */
  isInjected: boolean;
  /** Equal for two evals of the same tasks. */
  tasksKey: string;
};

export type DamagedEval = { evalId: string; status: "damaged"; problem: string };

export type EvalView = {
  line: EvalLine;
  report: EvalReport;
  /** These two are worded as the command words them. */
  gate?: string;
  budget?: string;
  injectionTables: { head: string[]; rows: (string | number)[][] }[];
  labels: string[];
  /** For each of the report's tasks. */
  cells: Cell[][];
};

export type ComparisonView = Comparison & { lines: { a: EvalLine; b: EvalLine } };

export type Paged<Item> = { items: Item[]; page: number; size: number; total: number };

export type HomeView = {
  project: string;
  evals?: Paged<EvalLine | DamagedEval>;
  hasEvals: boolean;
  environments: { name: string; tasks?: number; problem?: string }[];
  /** Commands that make a first run and a first eval, while there is none. */
  hints: { run?: string; eval?: string };
};

export type RunsView = {
  runs: Paged<RunLine>;
  hasRuns: boolean;
  /** How many more would match, if the audit's runs were listed. */
  counterexamples: number;
  /** How many runs are still to be read. Until then they are found only by their id. */
  unread: number;
  choices: Record<"env" | "task" | "agent", string[]>;
};

export type EnvironmentView = {
  name: string;
  policy?: string;
  tasks: (Pick<SiloTask, "id" | "title" | "instruction" | "difficulty"> & {
    marks: string[];
    user?: UserView;
  })[];
  audit?: AuditReport;
  problems: string[];
};

export type ToolsView = { tools: ToolDefinition[]; hash: string };

export type Query = Record<string, string | undefined>;

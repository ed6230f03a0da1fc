// Every option of a rollout, by the routes that take it. The SDK's types and checks, the CLI's flags
// and an eval's stored options all come from here. The CLI loads this file at start-up.
import type { Agent } from "@burn0/silo-core";
import {
  DEFAULT_MAX_TOOL_CALLS,
  DEFAULT_TIMEOUT_MS,
  duration,
  fraction,
  numeric,
  oneOf,
  oneOrMore,
  type Option,
  type OptionTable,
  parsed,
  parseVariants,
  repeated,
  text,
  toggle,
  wholeNumber,
} from "@burn0/silo-core/internal";
import { varsOption } from "./vars.js";

const textOr = (type: string) => (value: unknown) => ["string", type].includes(typeof value);
const filledText = (description: string) =>
  text(description, "text that is not empty", (value) => typeof value === "string" && value !== "");
const texts = (description: string) => repeated(text(description));
const readonlyTexts: (description: string) => Option<readonly string[]> = texts;

const forModel = { needs: "model" };
const mayChange = { mayChangeOnResume: true };
/** A count, such as 200 for 0 to 199, or a range, such as "900-919". */
const variants = parsed<string | number>(
  "Which variants of each family: 200 for 0 to 199, or 900-919",
  (given, label) => parseVariants(given, label) && given,
  parseVariants,
);

/** A limit, which a resume may raise, or lift with "none". */
const limit = (option: Option<number | undefined>): Option<number | "none" | undefined> => ({
  ...option,
  ...mayChange,
  check: (value, label) => value === "none" || option.check(value, label),
  read: (given, label) => (given[0] === "none" ? "none" : option.read(given, label)),
});

const agentHelp = "The agent's file; the default is silo.agent.ts, .js or .mjs";
const faultsHelp = "Trouble to inject into tool calls: 0.2, or rate_limit=0.1,outage=0.05";

/** Whatever grades takes these. */
export const JUDGE_OPTIONS = {
  /** The model that answers `context.judge`, such as "openai/gpt-4o". */
  judgeModel: text("The model that judges text for verifiers, such as openai/gpt-4o"),
  /** Its server. The default is `baseUrl`, where `model` has the same provider. */
  judgeBaseUrl: { ...text("The judge's server"), needs: "judgeModel" },
  /** A file whose default export is a `Judge`, in place of a model. */
  judge: { ...filledText("A file whose default export judges, in place of a model"), isPath: true },
  /** A JSON file: `{"openai/my-model": {"input": 2.5, "output": 10}}`, for a million tokens. */
  prices: {
    ...filledText("A JSON file that adds or corrects models' prices"),
    ...mayChange,
    isPath: true,
  },
} satisfies OptionTable;

/** Every route takes these. */
export const EPISODE_OPTIONS = {
  /** The model that plays a task's brief, such as "openai/gpt-4o". */
  userModel: text("The model that plays a task's brief, such as openai/gpt-4o"),
  /** Its server. The default is `baseUrl`, where `model` has the same provider. */
  userBaseUrl: {
    ...text("That model's server; the default is --base-url, for the same provider"),
    needs: "userModel",
  },
  ...JUDGE_OPTIONS,
  /** Trouble to inject into tool calls: 0.2, or "rate_limit=0.1,timeout_after_write=0.3@pay". */
  faults: text<number>(faultsHelp, "a rate, or text", textOr("number")),
  /** Decides which calls meet it. The default is 0. */
  faultSeed: {
    ...wholeNumber("Decides which calls meet a fault", { min: 0 }),
    default: 0,
    needs: "faults",
  },
  maxToolCalls: {
    ...wholeNumber("How many calls a rollout may make", { min: 0 }),
    defaultText: `${DEFAULT_MAX_TOOL_CALLS}, or the family's own limit`,
  },
  timeoutMs: {
    ...duration("How long a rollout may take: 1500, 30s, 2m"),
    default: DEFAULT_TIMEOUT_MS,
  },
} satisfies OptionTable;

/** The routes on which Silo runs the agent take these: run, eval and baseline. */
export const ROLLOUT_OPTIONS = {
  /** A file, or a function. A function runs in this process, where it cannot be stopped. */
  agent: {
    ...text<Agent>(agentHelp, "a file's path, or a function", textOr("function")),
    ...mayChange,
    isPath: true,
  },
  /** A shell command, started for each rollout, that calls tools over MCP. */
  agentCmd: {
    ...text("A command to start for each rollout, which calls tools over MCP"),
    ...mayChange,
  },
  /** Runs each task's reference solution. */
  solution: toggle("Run the task's reference solution"),
  /** Runs the built-in agent on `openai/…`, `anthropic/…`, `google/…`, `ollama/…` or a model file. */
  model: text(
    "Run the built-in agent on a model: openai/…, anthropic/…, google/…, ollama/… or a file",
  ),
  /** Another server for the model. With `openai/…`, it is spoken to in Chat Completions. */
  baseUrl: {
    ...text("Another server for the model; with openai/…, any that speaks Chat Completions"),
    ...forModel,
  },
  temperature: {
    ...numeric("The model's temperature, from 0 to 2", "from 0 to 2", (n) => n >= 0 && n <= 2),
    ...forModel,
  },
  reasoningEffort: {
    ...oneOf(
      ["none", "minimal", "low", "medium", "high", "xhigh", "max"],
      "How much the model thinks",
    ),
    ...forModel,
  },
  /** The most that the model may write in one turn. */
  maxOutputTokens: { ...wholeNumber("The most that the model may write in one turn"), ...forModel },
  /** How many turns the model may take. The default is 100 more than `maxToolCalls`. */
  maxSteps: {
    ...wholeNumber("How many turns the model may take; the default is --max-tool-calls + 100"),
    ...forModel,
  },
  /** With more tools than this, the model gets tool search. The default is 128. */
  maxTools: {
    ...wholeNumber("With more tools than this, the model gets tool search", { min: 2 }),
    ...forModel,
    default: 128,
  },
  /** Settings that the agent gets as `vars`. They are stored, so none may be a secret. */
  vars: varsOption,
  /** Skills' folders. Their instructions and tools are offered beside the world's. */
  skill: oneOrMore(text("A skill's folder; the agent gets its instructions and tools too")),
  ...EPISODE_OPTIONS,
  /** "process" gives each rollout a process of its own, and never runs one twice. */
  isolation: oneOf(["worker", "process"], "Whether rollouts share processes, or each gets its own"),
} satisfies OptionTable;

const trial = { ...wholeNumber("Which of the task's rollouts this is", { min: 0 }), default: 0 };
const concurrency = { ...wholeNumber("How many rollouts run at once"), ...mayChange, default: 4 };

/** The routes with a single episode take these: run and mcp. */
export const ONE_INJECTION_OPTIONS = {
  /** The id of one of the environment's injections. */
  injection: filledText("Plant the text of this injection"),
  /** The default is "request". */
  wording: { ...filledText("In this wording; the default is request"), needs: "injection" },
} satisfies OptionTable;

/** The routes with many episodes take these: eval and serve. */
export const INJECT_OPTIONS = {
  /** Plays each task clean, and with each injection that its solution reads, in each wording. */
  inject: toggle("Also play each task with each injection that its solution reads"),
  /** Only these. It implies `inject`, as `wordings` does. */
  injections: { ...texts("Only this injection; implies --inject"), flag: "injection" },
  wordings: { ...texts("Only this wording; implies --inject"), flag: "wording" },
} satisfies OptionTable;

export const RUN_OPTIONS = {
  ...ONE_INJECTION_OPTIONS,
  /** What the agent is given as `trial`. */
  trial,
  ...ROLLOUT_OPTIONS,
} satisfies OptionTable;

export const EVAL_OPTIONS = {
  /** Task ids. A task must match every filter that is given, and any one value within a filter. */
  tasks: { ...texts("Only this task, variant or family"), flag: "task" },
  /** 200 for 0 to 199, or "900-919". With no `tasks`, every family is meant, and no fixed task. */
  variants,
  tags: { ...texts("Only tasks with this tag"), flag: "tag" },
  difficulty: oneOrMore(text("Only tasks of this difficulty")),
  ...INJECT_OPTIONS,
  /** How many rollouts each task gets. The default is 1. */
  runs: { ...wholeNumber("How many rollouts each task gets"), default: 1 },
  /** How many rollouts run at once. The default is 4, or with `queue`, enough for every worker. */
  concurrency: { ...concurrency, defaultText: "4, or with --queue, enough for every worker" },
  /** A Redis URL, whose workers run the rollouts. With `resume`, "none" runs the rest here. */
  queue: {
    ...filledText("A Redis URL, whose workers run the rollouts; none to resume without it"),
    ...mayChange,
  },
  /** A name to use in place of the eval's id. It stands for the newest eval that has it. */
  label: { ...filledText("A name to use in place of the eval's id"), isStored: false },
  /** An eval's id, a unique prefix, a label or "latest". It goes on with the options that it had. */
  resume: {
    ...filledText("Finish this eval: its id, a unique prefix, its label, or latest"),
    isStored: false,
  },
  /** With `resume`, also runs the errored rollouts again. */
  retryErrored: {
    ...toggle("With --resume, also run the errored rollouts again"),
    needs: "resume",
    isStored: false,
  },
  /** From 0 to 1. The report's `gate` says whether it was met. */
  minPassRate: { ...fraction("Exit 1 if the pass rate is below this: 0.9 or 90%"), ...mayChange },
  /** How many rollouts may break a rule. Any other gate implies 0. */
  maxViolations: {
    ...wholeNumber("Exit 1 if more rollouts than this break a rule; any other gate implies 0", {
      min: 0,
    }),
    ...mayChange,
  },
  /** In US dollars, for the agent, the user and the judge together, over all resumes. */
  maxCost: limit(
    numeric(
      "Start no further rollout once this many US dollars are spent",
      "a number of dollars above 0, such as 2.50",
      (dollars) => dollars > 0 && dollars < Infinity,
    ),
  ),
  /** The same for tokens, in and out. */
  maxTokens: limit(wholeNumber("Start no further rollout once this many tokens are used")),
  /** A file to write JUnit XML to. */
  junit: { ...filledText("Write JUnit XML to this file"), ...mayChange, isPath: true },
  /** A file to write a Markdown summary to. */
  summary: { ...filledText("Write a Markdown summary to this file"), ...mayChange, isPath: true },
  ...ROLLOUT_OPTIONS,
} satisfies OptionTable;

export const COMPARE_OPTIONS = {
  /** The comparison's `gate` says whether it was met. */
  failIfWorse: toggle("Exit 1 if B is worse by more than chance, broke a rule or is unfinished"),
  maxViolations: wholeNumber("How many of B's rollouts may break a rule", { min: 0 }),
} satisfies OptionTable;

export const BASELINE_OPTIONS = {
  /** Task ids. The default is every task. */
  tasks: { ...texts("A task's id; the default is every task"), flag: "task" },
  variants,
  /** For keeping several baselines, such as one for each agent. The default is "default". */
  name: { ...text("Which of the environment's baselines"), default: "default" },
  concurrency,
  ...ROLLOUT_OPTIONS,
} satisfies OptionTable;

export const BASELINE_CHECK_OPTIONS = {
  ...BASELINE_OPTIONS,
  /** Fields that may differ, such as "agentOutput" for an agent that words its answer anew. */
  ignore: texts("A field that may differ, such as agentOutput or toolCalls"),
} satisfies OptionTable;

/** The routes on which the agent is outside Silo take these: mcp and serve. */
export const SERVING_OPTIONS = {
  ...EPISODE_OPTIONS,
  userBaseUrl: { ...EPISODE_OPTIONS.userBaseUrl, description: "That model's server" },
  /** The default is an hour: an outside agent may wait for a person, or for its turn on a GPU. */
  timeoutMs: {
    ...duration("How long an episode may take: 1500, 30s, 2m"),
    default: 3_600_000,
    defaultText: "1h",
  },
  /** How long one tool call, or the verifier, may take. */
  toolTimeoutMs: {
    ...duration("How long one tool call, or the verifier, may take"),
    default: 30_000,
    defaultText: "30s",
  },
} satisfies OptionTable;

export const MCP_OPTIONS = {
  trial,
  ...ONE_INJECTION_OPTIONS,
  ...SERVING_OPTIONS,
} satisfies OptionTable;

export const SERVE_OPTIONS = {
  /** The ids of the tasks to offer. The default is all of them. */
  tasks: { ...readonlyTexts("A task to offer; the default is all of them"), flag: "task" },
  /** The only variants that are handed out. A family that is named without it has no end. */
  variants,
  ...INJECT_OPTIONS,
  /** 0 takes any free port. */
  port: {
    ...wholeNumber("The port, or 0 for any free one", { min: 0, max: 65_535 }),
    default: 8000,
  },
  host: { ...text("The address; any but loopback needs a token"), default: "127.0.0.1" },
  /** Names that clients may call the server by, besides its addresses. */
  allowHosts: {
    ...readonlyTexts("A name that clients may call the server by"),
    flag: "allow-host",
  },
  tokenFile: text("A file holding the trainer's token; or set SILO_SERVE_TOKEN"),
  maxEpisodes: { ...wholeNumber("How many episodes may be open at once"), default: 1024 },
  /** How long an episode may go without a message. */
  idleMs: {
    ...duration("How long an episode may go without a message"),
    default: 600_000,
    defaultText: "10m",
  },
  ...SERVING_OPTIONS,
} satisfies OptionTable;

export const WORKER_OPTIONS = {
  /** How many rollouts run here at once. The default is 4. */
  concurrency: { ...concurrency, description: "How many rollouts run here at once" },
  /** How many rollouts may start, over all workers that have this limit: "5/s" or "100/10m". */
  rateLimit: text("How many rollouts may start, over all workers given it: 5/s, 300/m"),
  /** How long this worker may be silent before others take its rollouts. The default is 20 s. */
  lostAfterMs: {
    ...duration("How long it may be silent before others take its rollouts", 1000),
    default: 20_000,
    defaultText: "20s",
  },
} satisfies OptionTable;

export const JUDGE_CHECK_OPTIONS = {
  ...JUDGE_OPTIONS,
  concurrency: { ...concurrency, description: "How many examples are judged at once" },
  timeoutMs: { ...duration("How long the judge may take on one"), default: DEFAULT_TIMEOUT_MS },
} satisfies OptionTable;

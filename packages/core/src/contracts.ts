import type { JsonValue } from "./json/json-value.js";
import type { HttpCall, ToolHttp } from "./tools/tool-http.js";

export type JsonSchema = Record<string, unknown>;
export type ToolInput = Record<string, unknown>;

/** What an agent is told about a tool. */
export type ToolDefinition = {
  name: string;
  description: string;
  inputSchema: JsonSchema;
  /** True when the tool never changes the world. It is a hint for clients. */
  readOnly?: boolean;
  /** True when a call that succeeds is the agent's last act, such as a hand-over to a person. */
  endsEpisode?: boolean;
  /** The request that calls it, for an agent that has its own HTTP client. */
  http?: ToolHttp;
  /** The MCP server that it belongs to, where production has several. */
  group?: string;
};

export type ToolResult = { output: unknown; isError?: boolean };

/** A tool as its author writes it. `run` changes the state in place and returns the output. */
export type SiloTool<State, Input = ToolInput> = ToolDefinition & {
  run(state: State, input: Input): unknown;
};

/** A tool that is bound to one world. */
export type Tool = ToolDefinition & { execute(input: unknown): Promise<ToolResult> };

/** Who the agent talks to. Exactly one of `script`, `module` and `brief` is given. */
export type TaskUser = {
  /** The replies, in order. After the last, the user has left. */
  script?: string[];
  /** A path from the environment's folder. The file's default export is a `SimulatedUser`. */
  module?: string;
  /** Who the user is and what they want, for a model to play. */
  brief?: string;
  /** How many messages the agent may send. The default is 100. */
  maxTurns?: number;
};

export type SiloTask = {
  id: string;
  title: string;
  instruction: string;
  difficulty: string;
  verifierId: string;
  tags?: string[];
  user?: TaskUser;
  /** The shape of the answer. A verifier finds a value that fits it in `context.answer`. */
  answerSchema?: JsonSchema;
  /** A task file may hold fields of its author's own. */
  [field: string]: unknown;
};

export type TerminationReason =
  | "completed"
  | "max_tool_calls"
  | "timeout"
  | "agent_error"
  | "environment_error"
  | "provider_error"
  | "interrupted";

export type FaultKind = "rate_limit" | "outage" | "timeout" | "timeout_after_write";

/** Marks an injected fault. Where the tool did run, `output` is what the agent never saw. */
export type Fault = { kind: FaultKind; output?: JsonValue };

export type RecordedCall = {
  callId: string;
  tool: string;
  input: JsonValue;
  output: JsonValue;
  isError: boolean;
  fault?: Fault;
};

export type Message = { role: "agent" | "user"; text: string };

/** Null leaves without a word. With `leave`, the agent still gets `text` and may act on it. */
export type UserReply =
  | string
  | (({ text: string; leave?: boolean } | { text: null; leave: true }) & {
      /** What the model that plays the user used for this reply. */
      usage?: Usage;
      warnings?: string[];
    })
  | null;

/** Plays a task's user. The last of `messages` is the agent's. */
export type SimulatedUser<State = Record<string, unknown>> = (
  messages: Message[],
  context: {
    taskId: string;
    /** What the user opened with. It is not among the messages. */
    instruction: string;
    trial: number;
    /** Empty when each rollout starts, and kept between its turns. */
    state: Partial<State>;
    signal: AbortSignal;
  },
) => UserReply | Promise<UserReply>;

export type Usage = {
  inputTokens?: number;
  outputTokens?: number;
  /** The parts of `inputTokens` that were read from a prompt cache, and written to one. */
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  /** The part of `outputTokens` that was thinking. */
  reasoningTokens?: number;
  /** It is left out where it is not known. */
  costUsd?: number;
};

/** One call to a model, as the agent reports it. Further fields are kept in the trace. */
export type ModelStep = {
  model?: string;
  text?: string;
  usage?: Usage;
  [field: string]: unknown;
};

/** An agent's own chat, as its model saw it. */
export type Transcript = {
  /** In OpenAI's chat form, the system prompt included. */
  messages: readonly object[];
  /** In that form, or as Silo gives them. The default is the environment's. */
  tools?: readonly object[];
};

export type AgentInput = Partial<RolloutServices> & {
  /** The task's instruction. */
  task: string;
  taskId: string;
  /** Which of the task's rollouts this is, from 0. */
  trial: number;
  /** The environment's standing rules, if it has any. */
  policy: string | undefined;
  /** The shape that the answer must have, if the task gives one. */
  answerSchema?: JsonSchema;
  tools: ToolDefinition[];
  /** `request` is for the trace of a call that arrived over HTTP. */
  callTool: (name: string, input?: unknown, request?: HttpCall) => Promise<ToolResult>;
  /** Aborts when the rollout ends, for whatever reason. */
  signal: AbortSignal;
  recordModelStep: (step: ModelStep) => void;
  /** Present when the task has a user. Resolves to the reply, or to null once they have left. */
  say?: (text: string) => Promise<string | null>;
};

/** What Silo gives every agent that it runs, and an input that is built by hand may leave out. */
type RolloutServices = {
  /** The settings given with `--var`. */
  vars: Record<string, string>;
  /** An origin that answers the tools' requests, and the credential that names this episode. */
  http: () => Promise<{ url: string; key: string }>;
  /** An MCP address for this episode's tools, or for one group of them. */
  mcp: (group?: string) => Promise<{ url: string }>;
  /** Has exports use the agent's own prompt, tools and messages. The last one given is stored. */
  recordTranscript: (transcript: Transcript) => void;
};

/** An agent's input with nothing left out. */
export type RolloutInput = AgentInput & RolloutServices;

export type AgentResult = { output?: unknown } | string | undefined | void;
// Typed as a method, so that a function which asks for a `RolloutInput` is an agent too.
export type Agent = { agent(input: AgentInput): AgentResult | Promise<AgentResult> }["agent"];

export type Finding = { level: "error" | "warning"; code: string; message: string };

export type ValidationReport = {
  environment: string;
  ok: boolean;
  findings: Finding[];
  counts: { data: number; tasks: number; tools: number; verifiers: number };
};

import { DEFAULT_MAX_TOOL_CALLS, DEFAULT_TIMEOUT_MS } from "@burn0/silo-core/internal";
import { duration, oneOf, parsed, repeated, text, toggle, wholeNumber } from "./options.js";

/** The flags of every command that runs an agent. Their keys are the SDK's `RolloutOptions`. */
export const rolloutFlags = {
  agent: text("The agent's file; the default is silo.agent.ts, .js or .mjs"),
  agentCmd: text("A command to start for each rollout, which calls tools over MCP"),
  solution: toggle("Run the task's reference solution"),
  model: text("Run the built-in agent on a model: openai/…, anthropic/…, google/… or ollama/…"),
  baseUrl: text("Another server for the model; with openai/…, any that speaks Chat Completions"),
  temperature: parsed("The model's temperature, from 0 to 2", (given) =>
    Number(given.trim() || NaN),
  ),
  maxOutputTokens: wholeNumber("The most that the model may write in one turn"),
  maxSteps: wholeNumber("How many turns the model may take; the default is --max-tool-calls + 100"),
  maxTools: {
    ...wholeNumber("With more tools than this, the model gets tool search", { min: 2 }),
    defaultText: "128",
  },
  skill: repeated(text("A skill's folder; the agent gets its instructions and tools too")),
  userModel: text("The model that plays a task's brief, such as openai/gpt-4o"),
  userBaseUrl: text("That model's server; the default is --base-url, for the same provider"),
  faults: text("Trouble to inject into tool calls: 0.2, or rate_limit=0.1,outage=0.05"),
  faultSeed: {
    ...wholeNumber("Decides which calls meet a fault", { min: 0 }),
    defaultText: "0",
  },
  maxToolCalls: {
    ...wholeNumber("How many calls a rollout may make", { min: 0 }),
    defaultText: String(DEFAULT_MAX_TOOL_CALLS),
  },
  timeoutMs: {
    ...duration("How long a rollout may take: 1500, 30s, 2m"),
    defaultText: String(DEFAULT_TIMEOUT_MS),
  },
  isolation: oneOf(["worker", "process"], "Whether rollouts share processes, or each gets its own"),
};

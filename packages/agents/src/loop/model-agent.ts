import { type Agent, type AgentInput, SiloError, type ToolResult } from "@burn0/silo-core";
import type { ModelChoice } from "../models/endpoint.js";
import { type Model, resolveModel } from "../models/resolve-model.js";
import { answerInstructions, correctionFor, MOST_CORRECTIONS } from "./ask-for-answer.js";
import {
  assistantMessages,
  type Call,
  offerTools,
  type PromptMessage,
  resultsMessage,
  userMessage,
} from "./prompt.js";
import { readArguments } from "./read-arguments.js";
import { createSender } from "./retries.js";
import { ToolSearch } from "./tool-search.js";

export type ModelAgentOptions = ModelChoice & {
  temperature?: number;
  maxOutputTokens?: number;
  maxSteps: number;
  maxTools: number;
  /** The rollout's limit, so that a failing provider is blamed before the agent would be. */
  timeoutMs: number;
};

async function runLoop(
  model: Model,
  options: ModelAgentOptions,
  input: AgentInput,
): Promise<string> {
  const { temperature, maxOutputTokens, maxSteps, maxTools, timeoutMs } = options;
  const { tools, say, answerSchema } = input;
  const send = createSender(input.signal, timeoutMs);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const search = tools.length > maxTools ? new ToolSearch(tools, maxTools) : undefined;
  const system = [
    input.policy,
    search?.instructions(),
    answerSchema && answerInstructions(answerSchema),
  ]
    .filter((part) => part?.trim())
    .join("\n\n");
  const prompt: PromptMessage[] = system ? [{ role: "system", content: system }] : [];
  prompt.push(userMessage(input.task));

  let corrections = 0;
  let correction: string | undefined;

  for (let step = 0; step < maxSteps; step++) {
    const offered = search?.offered() ?? tools;
    const request = { ...offerTools(model, offered), prompt, temperature, maxOutputTokens };
    const { value: turn, retries } = await send((abortSignal) =>
      model.doGenerate({ ...request, abortSignal }),
    );
    const text = turn.content.map((part) => (part.type === "text" ? part.text : "")).join("");
    const calls = turn.content
      .filter((part) => part.type === "tool-call")
      .map(({ toolCallId: id, toolName: name, input: json }) => {
        return { id, name, input: readArguments(json, byName.get(name)) };
      });
    const searches = new Map<Call, ToolResult>();
    for (const call of calls) {
      const tool = byName.get(call.name);
      if (tool) search?.load(tool);
      else if (call.name === search?.name) searches.set(call, search.search(call.input));
    }
    const { inputTokens, outputTokens } = turn.usage;
    input.recordModelStep({
      model: options.model,
      text,
      toolCalls: calls,
      correction,
      usage: { inputTokens: inputTokens.total, outputTokens: outputTokens.total },
      finishReason: turn.finishReason.unified,
      retries: retries.length > 0 ? retries : undefined,
      toolSearch: search && {
        total: tools.length,
        offered: offered.map(({ name }) => name),
        searches: [...searches].map(([{ id }, result]) => ({ id, ...result })),
      },
    });
    prompt.push(...assistantMessages(turn, calls));
    correction = undefined;

    if (calls.length === 0) {
      // Once the answer is being mended, the user has left.
      const reply = say && corrections === 0 ? await say(text) : null;
      const mayCorrect = corrections < MOST_CORRECTIONS && step + 1 < maxSteps;
      if (reply === null && answerSchema && mayCorrect)
        correction = correctionFor(text, answerSchema);
      const next = reply ?? correction;
      if (next === undefined) return text;
      if (correction) corrections++;
      prompt.push(userMessage(next));
      continue;
    }
    const answered: [Call, ToolResult][] = [];
    for (const call of calls) {
      answered.push([call, searches.get(call) ?? (await input.callTool(call.name, call.input))]);
    }
    prompt.push(resultsMessage(answered));
  }
  throw new SiloError(
    "max_steps",
    `The model had not finished after ${maxSteps} turns. --max-steps allows more.`,
  );
}

export async function createModelAgent(options: ModelAgentOptions): Promise<Agent> {
  const model = await resolveModel(options);
  return (input) => runLoop(model, options, input);
}

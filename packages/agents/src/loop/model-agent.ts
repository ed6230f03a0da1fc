import { type Agent, type AgentInput, SiloError, type ToolResult } from "@burn0/silo-core";
import { usageIn } from "@burn0/silo-core/internal";
import type { ModelChoice } from "../models/endpoint.js";
import { agentsFault } from "../turns/agents-fault.js";
import { type OpenModel, openModel } from "../turns/open-model.js";
import { cutShort } from "../turns/read-ending.js";
import type { Settings } from "../turns/given-settings.js";
import { answerInstructions, correctionFor, MOST_CORRECTIONS } from "./ask-for-answer.js";
import { callInText } from "./call-in-text.js";
import {
  assistantMessages,
  type Call,
  type PromptMessage,
  requestFor,
  resultsMessage,
  userMessage,
} from "./prompt.js";
import { readArguments } from "./read-arguments.js";
import { createSender } from "./retries.js";
import { ToolSearch } from "./tool-search.js";

export type ModelAgentOptions = ModelChoice &
  Settings & {
    maxSteps: number;
    maxTools: number;
    /** The rollout's limit, so that a failing provider is blamed before the agent would be. */
    timeoutMs: number;
  };

async function runLoop(
  opened: OpenModel,
  options: ModelAgentOptions,
  input: AgentInput,
): Promise<string> {
  const { maxSteps, maxTools, timeoutMs } = options;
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
    const {
      generated: turn,
      text,
      usage,
      retries,
      warnings,
    } = await opened.ask(send, requestFor(opened.model, prompt, offered), (error) =>
      agentsFault(error, { isFirst: step === 0 }),
    );
    const cut = cutShort(turn);
    const calls = turn.content
      .filter((part) => part.type === "tool-call")
      .map(({ toolCallId: id, toolName: name, input: json }) => {
        return { id, name, ...readArguments(json, byName.get(name), cut !== undefined) };
      });
    const searches = new Map<Call, ToolResult>();
    for (const call of calls) {
      const tool = byName.get(call.name);
      if (tool) search?.load(tool);
      else if (call.name === search?.name) searches.set(call, search.search(call.input));
    }
    const unparsed = calls.length === 0 && callInText(turn, [...offered, ...tools]);
    if (unparsed) warnings.push(unparsed);
    // A model that is shown its broken call can make it again, so only a refusal ends such a turn.
    const goesOn = calls.length > 0 && cut?.cause !== "refusal";
    const advice = cut?.cause === "length" ? " --max-output-tokens allows more." : "";
    const problem = cut && `The model's reply ${cut.what}.${advice}`;
    if (problem && goesOn) warnings.push(problem);
    input.recordModelStep({
      model: opened.name,
      text,
      toolCalls: calls,
      correction,
      usage,
      finishReason: turn.finishReason.unified,
      retries: retries.length > 0 ? retries : undefined,
      warnings: warnings.length > 0 ? warnings : undefined,
      toolSearch: search && {
        total: tools.length,
        offered: offered.map(({ name }) => name),
        searches: [...searches].map(([{ id }, result]) => ({ id, ...result })),
      },
    });
    if (problem && !goesOn) throw new SiloError("reply_cut_short", problem);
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

export async function createModelAgent(
  options: ModelAgentOptions,
  _host?: unknown,
  file?: { default?: unknown },
): Promise<Agent> {
  const opened = await openModel(options, process.env, file);
  return (input) =>
    runLoop(opened, options, input).catch((error: unknown) => {
      const usage = usageIn(error);
      if (usage) input.recordModelStep({ model: opened.name, usage, finishReason: "error" });
      throw error;
    });
}

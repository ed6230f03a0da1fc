import { openai } from "@ai-sdk/openai";
import type { Agent } from "@burn0/silo";
import { aiSdkTools, rethrowProviderError } from "@burn0/silo/agents";
import { generateText, stepCountIs } from "ai";

const agent: Agent = async (input) => {
  const { text } = await generateText({
    model: openai.chat("gpt-4o"),
    system: input.policy,
    prompt: input.task,
    tools: await aiSdkTools(input),
    stopWhen: stepCountIs(50),
    abortSignal: input.signal,
    onStepFinish: ({ text: said, response, usage: { inputTokens, outputTokens } }) =>
      input.recordModelStep({
        model: response.modelId,
        text: said,
        usage: { inputTokens, outputTokens },
      }),
  }).catch(rethrowProviderError);
  return text;
};

export default agent;

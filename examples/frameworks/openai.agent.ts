import type { Agent } from "@burn0/silo";
import { openAiTools, rethrowProviderError } from "@burn0/silo/agents";
import OpenAI from "openai";

const agent: Agent = async (input) => {
  const client = new OpenAI();
  const { tools, run } = openAiTools(input);
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: input.task }];
  if (input.policy) messages.unshift({ role: "system", content: input.policy });

  while (true) {
    const { choices, usage } = await client.chat.completions
      .create({ model: "gpt-4o", messages, tools }, { signal: input.signal })
      .catch(rethrowProviderError);
    input.recordModelStep({
      model: "gpt-4o",
      usage: { inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens },
    });
    const message = choices[0]?.message;
    if (!message?.tool_calls?.length) return { output: message?.content };
    messages.push(message, ...(await run(message)));
  }
};

export default agent;

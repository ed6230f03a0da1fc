import type { Agent } from "@burn0/silo";
import { langChainTools, rethrowProviderError } from "@burn0/silo/agents";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";

const agent: Agent = async (input) => {
  const graph = createAgent({
    model: new ChatOpenAI({ model: "gpt-4o" }),
    tools: await langChainTools(input),
    systemPrompt: input.policy,
  });
  const { messages } = await graph
    .invoke(
      { messages: [{ role: "user", content: input.task }] },
      { signal: input.signal, recursionLimit: 100 },
    )
    .catch(rethrowProviderError);
  return messages.at(-1)?.text;
};

export default agent;

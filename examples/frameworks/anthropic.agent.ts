import Anthropic from "@anthropic-ai/sdk";
import type { Agent } from "@burn0/silo";
import { anthropicTools, rethrowProviderError } from "@burn0/silo/agents";

const agent: Agent = async (input) => {
  const client = new Anthropic();
  const { tools, run } = anthropicTools(input);
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: input.task }];

  while (true) {
    const message = await client.messages
      .create(
        { model: "claude-sonnet-4-5", max_tokens: 4096, system: input.policy, messages, tools },
        { signal: input.signal },
      )
      .catch(rethrowProviderError);
    const { content, usage } = message;
    input.recordModelStep({
      model: message.model,
      usage: { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens },
    });
    const results = await run(message);
    if (results.length === 0) {
      return content.map((block) => (block.type === "text" ? block.text : "")).join("");
    }
    messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
};

export default agent;

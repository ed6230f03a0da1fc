import type { Usage } from "@burn0/silo-core";
import { addUsage, type Variables } from "@burn0/silo-core/internal";
import type { Generated, Request } from "../loop/prompt.js";
import type { Send } from "../loop/retries.js";
import type { ModelChoice } from "../models/endpoint.js";
import { checkModelFile } from "../models/model-file.js";
import { type Model, resolveModel } from "../models/resolve-model.js";
import { costOf } from "../prices/cost-of.js";
import { hasPrice } from "../prices/has-price.js";
import type { Settings } from "./given-settings.js";
import { failureBehind, failureIn } from "./hidden-failures.js";
import { withUsage } from "./paid-failure.js";
import { watchPrompt } from "./prompt-cut.js";
import { readUsage } from "./read-usage.js";
import { ModelSettings } from "./settings.js";

export type Turn = {
  generated: Generated;
  text: string;
  /** With that of the attempts which broke off, since those are paid for too. */
  usage: Usage | undefined;
  retries: string[];
  warnings: string[];
};

export type OpenModel = {
  /** `provider/name`, also for a model from a file. */
  name: string;
  model: Model;
  /** `blame` may turn a refusal into an error that is not the provider's. */
  ask(send: Send, request: Request, blame?: (error: unknown) => Error | undefined): Promise<Turn>;
};

const promptCut = (name: string): string =>
  `The prompt seems to have been cut: ${name} counted far fewer tokens than it was sent. Give its server a longer context, such as OLLAMA_CONTEXT_LENGTH=32768 for Ollama.`;

/** The one way that the agent, the user and the judge call a model. `file` is a model file's export. */
export async function openModel(
  options: ModelChoice & Settings,
  variables: Variables,
  file?: { default?: unknown },
): Promise<OpenModel> {
  const { model, name, url } = file
    ? checkModelFile(options.model, file.default)
    : await resolveModel(options, variables);
  const settings = new ModelSettings(model, options);
  const priced = { model: name, url, prices: options.prices };
  const wasCut = watchPrompt();

  async function generate(request: Request): Promise<Generated> {
    try {
      return await model.doGenerate({ ...request, ...settings.forRequest() });
    } catch (thrown) {
      const error = failureBehind(thrown);
      if (settings.mend(error)) return generate(request);
      throw error;
    }
  }

  function pricedUsage(generated: Generated): Usage {
    const usage = readUsage(generated);
    const costUsd = usage.costUsd ?? costOf(usage, priced);
    return { ...usage, costUsd };
  }

  const ask: OpenModel["ask"] = async (send, request, blame) => {
    let usage: Usage | undefined;
    const { value: generated, retries } = await send(async (abortSignal) => {
      const attempt = await generate({ ...request, abortSignal }).catch((error: unknown) => {
        throw blame?.(error) ?? error;
      });
      usage = addUsage(usage, pricedUsage(attempt));
      const failure = failureIn(attempt);
      if (failure) throw blame?.(failure) ?? failure;
      return attempt;
    }).catch((error: unknown) => {
      throw withUsage(error, usage);
    });
    const text = generated.content.map((part) => (part.type === "text" ? part.text : "")).join("");
    const warnings = settings.warningsFor(generated);
    const counted = generated.usage.inputTokens.total;
    if (counted && wasCut(request, counted)) warnings.push(promptCut(name));
    if (!usage && (await hasPrice(priced))) {
      warnings.push(`${name} counted no tokens for a turn, so every total leaves that turn out.`);
    }
    return { generated, text, usage, retries, warnings };
  };
  return { name, model, ask };
}

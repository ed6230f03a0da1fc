import { SiloError } from "@burn0/silo-core";
import type { LanguageModel } from "ai";
import type { Generated, Request } from "../loop/prompt.js";
import { nameOfModel } from "./endpoint.js";
import { withoutFetchLimits } from "./patient-dispatcher.js";
import type { Model, ResolvedModel } from "./resolve-model.js";

type OlderModel = Extract<LanguageModel, { specificationVersion: "v2" }>;

/** AI SDK 5 takes the same text and tools, but gives its usage and finish reason flat. */
function fromOlder(older: OlderModel): Model {
  const { provider, modelId } = older;
  const doGenerate = async (request: Request): Promise<Generated> => {
    const { usage, finishReason, ...rest } = await older.doGenerate(request as never);
    const cacheRead = usage.cachedInputTokens;
    const cacheWrite = Number(rest.providerMetadata?.anthropic?.cacheCreationInputTokens ?? 0);
    // Its Anthropic client leaves cached tokens out of the input.
    const cached = provider.includes("anthropic") ? (cacheRead ?? 0) + cacheWrite : 0;
    return {
      ...rest,
      finishReason: { unified: finishReason === "unknown" ? "other" : finishReason },
      usage: {
        inputTokens: { total: (usage.inputTokens ?? 0) + cached, cacheRead, cacheWrite },
        outputTokens: { total: usage.outputTokens, reasoning: usage.reasoningTokens },
      },
    } as Generated;
  };
  return { provider, modelId, doGenerate };
}

/** The model that a user's file exports. */
export function checkModelFile(label: string, exported: unknown): ResolvedModel {
  const given = (exported ?? {}) as Partial<Model | OlderModel> & { specificationVersion?: string };
  const { provider, modelId, doGenerate, specificationVersion: version } = given;
  const isModel = typeof doGenerate === "function" && typeof provider === "string" && modelId;
  if (!isModel || version === "v1") {
    throw new SiloError(
      "model_load_failed",
      `${label} must have a model of AI SDK 5 or later as its default export: export default azure("my-deployment").`,
    );
  }
  const model = version === "v2" ? fromOlder(given as OlderModel) : (given as Model);
  const patient = (request: Request): PromiseLike<Generated> =>
    withoutFetchLimits(() => model.doGenerate(request));
  const name = nameOfModel({ provider, modelId });
  return { model: { provider, modelId, doGenerate: patient }, name };
}

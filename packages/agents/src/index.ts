export type { Variables } from "@burn0/silo-core/internal";
export type { ModelChoice } from "./models/endpoint.js";
export { type AiSdkTool, aiSdkTools } from "./adapters/ai-sdk.js";
export { type AnthropicTools, anthropicTools } from "./adapters/anthropic.js";
export { langChainTools } from "./adapters/langchain.js";
export { type OpenAiTools, openAiTools } from "./adapters/openai.js";
export { rethrowProviderError } from "./adapters/rethrow-provider-error.js";
export type { ToolAccess } from "./adapters/tool-access.js";
export type { ModelAgentOptions } from "./loop/model-agent.js";

export {
  /** @deprecated */ findEndpoint,
  /** @deprecated */ hideBaseUrl,
  /** @deprecated */ modelAgentEntry,
  /** @deprecated */ modelUserEntry,
} from "./internal.js";

export {
  type AiSdkTool,
  aiSdkTools,
  type AnthropicTools,
  anthropicTools,
  langChainTools,
  type OpenAiTools,
  openAiTools,
  rethrowProviderError,
  type ToolAccess,
} from "@burn0/silo-agents";

export {
  type AiSdkTool,
  aiSdkTools,
  type AnthropicTools,
  anthropicTools,
  langChainTools,
  type OpenAiTools,
  openAiTools,
  type ToolAccess,
} from "@burn0/silo-agents";

export type CreateOptions = {
  name: string;
  /** A built-in name, an installed package or a folder. The default is "blank". */
  template?: string;
  /** An OpenAPI or Swagger file to make it from. A second import adds what is new. */
  openapi?: string;
  /** A file of OpenAI, Anthropic or MCP tool definitions to make it from. */
  tools?: string;
  /** A command that starts an MCP server on stdio, whose tools are only listed. */
  mcp?: string;
  /** Globs for the paths, names or tags to import. */
  include?: string[];
  /** How long the MCP server has to list its tools. The default is 30 seconds. */
  timeoutMs?: number;
};

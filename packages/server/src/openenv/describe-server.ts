import { rpcError } from "../mcp/answer-mcp.js";
import { API_VERSION as version } from "../mcp/create-mcp-server.js";

const text = { type: "string" };
const object = (properties: object, required: string[] = []): object => ({
  type: "object",
  properties,
  required,
});

const SCHEMA = {
  action: {
    // Trainers know by this title that the environment has tools to list.
    title: "CallToolAction",
    ...object(
      {
        type: { enum: ["list_tools", "call_tool"] },
        tool_name: text,
        arguments: { type: "object" },
      },
      ["type"],
    ),
  },
  observation: object({
    task_id: text,
    task: text,
    policy: { type: ["string", "null"] },
    instructions: text,
    tools: {
      type: "array",
      items: object({ name: text, description: text, input_schema: { type: "object" } }),
    },
    tool_name: text,
    result: {},
    error: { anyOf: [{ type: "null" }, object({ error_type: text, message: text })] },
    metadata: object({
      run_id: text,
      passed: { type: "boolean" },
      termination_reason: text,
      violations: { type: "array", items: text },
    }),
  }),
  state: object({ episode_id: { type: ["string", "null"] }, step_count: { type: "integer" } }),
};

const does = (summary: string): object => ({
  summary,
  responses: { default: { description: "JSON" } },
});
const parameters = [{ name: "id", in: "path", required: true, schema: text }];

const PATHS = {
  "/health": { get: does("Whether the server is up") },
  "/metadata": { get: does("The environment's name") },
  "/schema": { get: does("The schemas of actions, observations and state on /ws") },
  "/tasks": { get: does("The tasks that are served") },
  "/episodes": { post: does("Open an episode, and get its MCP URL") },
  "/episodes/{id}": {
    parameters,
    get: does("Whether it is done, and its reward"),
    delete: does("Give it up"),
  },
  "/episodes/{id}/finish": { parameters, post: does("Grade it as it stands") },
};

/** OpenEnv's five endpoints. They say nothing about any task or episode. */
export function describeServer(method: string, path: string, name: string): Response | undefined {
  if (method === "POST" && path === "/mcp") {
    return rpcError(200, -32600, "Each episode has its own MCP URL, which POST /episodes gives.");
  }
  const body = new Map<string, object>([
    ["/health", { status: "healthy" }],
    ["/metadata", { name, description: `The Silo environment "${name}".`, version }],
    ["/schema", SCHEMA],
    ["/openapi.json", { openapi: "3.1.0", info: { title: name, version }, paths: PATHS }],
  ]).get(path);
  return method === "GET" && body ? Response.json(body) : undefined;
}

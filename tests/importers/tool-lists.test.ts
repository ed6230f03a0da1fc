import { afterAll, describe, expect, it, vi } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { environmentsIn, expectValid, play } from "./testing/imported.js";

afterAll(removeProjects);

const text = { type: "string" };
const input = (properties, required = []) => ({ type: "object", properties, required });
const TOOLS = [
  [
    "create_ticket",
    input({ title: text, status: { enum: ["open", "done"], default: "open" } }, ["title"]),
  ],
  ["get_ticket", input({ ticket_id: text }, ["ticket_id"])],
  ["list_tickets", input({ status: text })],
  ["update_ticket", input({ ticket_id: text, title: text, status: text }, ["ticket_id"])],
  [
    "Page-OnCall",
    { ...input({ why: { type: ["string", "null"], title: "`${why}` */" } }), "x-own": [1] },
  ],
].map(([name, inputSchema]) => ({
  name,
  description: `Does ${name as string}.\n\n"Exactly".`,
  inputSchema,
}));

const offered = (tools) =>
  tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));

describe("init --tools", () => {
  const openAi = TOOLS.map(({ inputSchema, ...tool }) => ({ ...tool, parameters: inputSchema }));
  const anthropic = TOOLS.map(({ inputSchema, ...tool }) => ({
    ...tool,
    input_schema: inputSchema,
  }));

  it.each([
    ["Chat Completions", openAi.map((tool) => ({ type: "function", function: tool }))],
    [
      "Responses",
      [{ type: "web_search" }, ...openAi.map((tool) => ({ type: "function", ...tool }))],
    ],
    ["Anthropic", { model: "any", tools: anthropic }],
    ["MCP", { result: { tools: TOOLS } }],
  ])("keeps the names and schemas of %s", async (_, file) => {
    const project = createProject({ "tools.json": file });
    await environmentsIn(project).create({ name: "api", tools: "tools.json" });
    await play(project, async ({ tools }) => expect(offered(tools)).toEqual(TOOLS));
  });

  it("makes a resource of tools that are named for one, and lists the rest", async () => {
    const project = createProject({ "tools.json": TOOLS });
    const { json } = await project.mustSilo("init api --tools tools.json --json");
    expect(json.imported.toFillIn).toEqual([{ name: "Page-OnCall", file: "tools/actions.ts" }]);
    await expectValid(project);
    expect((await project.mustSilo("env audit")).stdout).toContain("errors=0 warnings=0");
    await play(project, async ({ callTool }) => {
      const { ticket_id } = (await callTool("create_ticket", { title: "Leak" })).output;
      await callTool("update_ticket", { ticket_id, status: "done" });
      expect((await callTool("list_tickets", { status: "done" })).output).toEqual([
        { ticket_id, title: "Leak", status: "done" },
      ]);
    });
  });

  it.each([false, true])(
    "audits clean with one tool, whose readOnlyHint is %s",
    async (readOnlyHint) => {
      const project = createProject({
        "tools.json": [
          {
            name: "page",
            annotations: { readOnlyHint },
            inputSchema: input({ team: text }, ["team"]),
          },
        ],
      });
      await project.mustSilo("init api --tools tools.json");
      expect((await project.mustSilo("env audit")).stdout).toContain("errors=0 warnings=0");
    },
  );

  it.each([
    [[TOOLS[0], TOOLS[0]], 'Tool 2 of .* repeats the name "create_ticket"'],
    [[{ description: "x" }], 'Tool 1 of .* has no "name"'],
    [
      [{ name: "a", parameters: input({ b: { $ref: "https://schemas.invalid/b" } }) }],
      "never fetched",
    ],
  ])("refuses a list that is wrong (%#)", async (file, cause) => {
    const environments = environmentsIn(createProject({ "tools.json": file }));
    await expect(environments.create({ name: "api", tools: "tools.json" })).rejects.toThrow(
      new RegExp(cause),
    );
  });
});

describe("init --mcp", () => {
  // It outlives its stdin, as a server with an open connection does.
  const STAYS = `import fs from "node:fs"; fs.writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000);`;
  const SERVER = `${STAYS}
    import { Server } from ${JSON.stringify(import.meta.resolve("@modelcontextprotocol/sdk/server/index.js"))};
    import { StdioServerTransport } from ${JSON.stringify(import.meta.resolve("@modelcontextprotocol/sdk/server/stdio.js"))};
    import { ListToolsRequestSchema } from ${JSON.stringify(import.meta.resolve("@modelcontextprotocol/sdk/types.js"))};
    const tools = ${JSON.stringify(TOOLS)};
    const server = new Server({ name: "desk", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
      params?.cursor ? { tools: tools.slice(2) } : { tools: tools.slice(0, 2), nextCursor: "2" });
    console.log("Starting up");
    await server.connect(new StdioServerTransport());
    process.stdin.on("data", (bytes) => fs.appendFileSync("heard", bytes));`;
  const expectEnded = (project) =>
    vi.waitFor(
      () => expect(() => process.kill(Number(project.read("pid")), 0)).toThrow("ESRCH"),
      20_000,
    );

  it("reads every page of the list, calls nothing, and ends the server", async () => {
    const project = createProject({ "server.mjs": SERVER });
    await project.mustSilo(["init", "api", "--mcp", "node server.mjs"]);
    await expectEnded(project);
    const methods = project
      .read("heard")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).method);
    expect(methods).toEqual([
      "initialize",
      "notifications/initialized",
      "tools/list",
      "tools/list",
    ]);
    await play(project, async ({ tools }) => expect(offered(tools)).toEqual(TOOLS));
  });

  it("ends a server that never answers, at the time limit", async () => {
    const project = createProject();
    const mcp = "echo $$ > pid; exec sleep 600";
    await expect(
      environmentsIn(project).create({ name: "api", mcp, timeoutMs: 1000 }),
    ).rejects.toThrow("did not list its tools in 1 s");
    await expectEnded(project);
  });

  it.each(["SIGINT", "SIGKILL"])("ends the server when Silo gets %s", async (signal) => {
    const project = createProject({ "server.mjs": STAYS });
    const { child, finished } = project.spawn(["init", "api", "--mcp", "node server.mjs"]);
    await vi.waitFor(() => expect(project.read("pid")).toMatch(/\d/), 20_000);
    child.kill(signal);
    await finished;
    await expectEnded(project);
  });

  it("hides a secret in what a server last said", async () => {
    const env = { DESK_TOKEN: "tok-4f9a81c2d7e6" };
    const args = ["init", "api", "--mcp", "echo Refused $DESK_TOKEN >&2; exit 3"];
    expect((await createProject().silo(args, { env })).stderr).toContain("Refused [DESK_TOKEN]");
  });

  it("says why a server ended", async () => {
    const mcp = "echo 'DESK_TOKEN is not set' >&2; exit 3";
    await expect(environmentsIn(createProject()).create({ name: "api", mcp })).rejects.toThrow(
      /status 3.*DESK_TOKEN is not set/,
    );
  });
});

import fs from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { createProject, removeProjects } from "../testing/project.js";
import { helpdesk } from "./testing/helpdesk.js";
import { environmentsIn, expectValid, play, senderOf } from "./testing/imported.js";

afterAll(removeProjects);

const DIR = ".silo/environments/api";
const init = async (project, more = {}) =>
  (await environmentsIn(project).create({ name: "api", openapi: "api.json", ...more })).imported;

const filesOf = (project) =>
  Object.fromEntries(
    fs
      .readdirSync(project.path(DIR), { recursive: true })
      .filter((file) => /\.(ts|json)$/.test(file))
      .map((file) => [file, project.read(`${DIR}/${String(file)}`)]),
  );

describe("an environment from an OpenAPI file", () => {
  const project = createProject({ "api.json": helpdesk() });
  let printed;
  beforeAll(async () => {
    printed = (await project.mustSilo("init api --openapi api.json")).stdout;
  });

  it("is told of, with what is left to write", () => {
    expect(printed).toContain("8 tools, 2 resources");
    expect(printed).toMatch(
      /escalate +tools\/tickets.ts +POST \/api\/v2\/tickets\/\{ticket_id\}\/escalate/,
    );
    expect(printed).toMatch(/listTickets +mood/);
  });

  it("validates and audits clean", async () => {
    await expectValid(project);
    expect((await project.mustSilo("env audit")).stdout).toContain("errors=0 warnings=0");
  });

  it("keeps what is created, with the file's ids, envelopes, statuses and errors", () =>
    play(project, async ({ http }) => {
      const send = await senderOf(http);
      const ticket = { id: "tic_0001", subject: "No heating", status: "open" };
      expect(await send("POST /api/v2/tickets", { subject: "No heating", pin: "1" })).toEqual([
        201,
        { ticket },
      ]);
      expect(await send("GET /api/v2/tickets?status=open&page[size]=1")).toMatchObject([
        200,
        { tickets: [{ id: "tic_0007" }], meta: { total: 2, next_cursor: "tic_0007" } },
      ]);
      expect(await send("GET /api/v2/tickets?status=open&cursor=tic_0007")).toEqual([
        200,
        { tickets: [ticket], meta: { total: 2, next_cursor: null } },
      ]);
      await send("PATCH /api/v2/tickets/tic_0001", { status: "closed" });
      expect(await send("GET /api/v2/tickets/tic_0001")).toEqual([
        200,
        { ticket: { ...ticket, status: "closed" } },
      ]);
      expect(await send("POST /api/v2/tickets/tic_0001/notes", { text: "Cold" })).toEqual([
        201,
        { id: 1, text: "Cold" },
      ]);
      expect(await send("GET /api/v2/tickets/tic_0008/notes")).toEqual([200, []]);
      expect(await send("DELETE /api/v2/tickets/tic_0001")).toEqual([204, undefined]);
      expect(await send("GET /api/v2/tickets/tic_0001/notes")).toEqual([
        404,
        { error: { status: 404, message: 'No ticket with id "tic_0001".' } },
      ]);
      expect(await send("POST /api/v2/tickets", {})).toMatchObject([
        422,
        { error: { status: 422 } },
      ]);
    }));

  it("records another operation in the world, and answers to fit its schema", async () => {
    const { runId } = await play(project, async ({ http }) => {
      const send = await senderOf(http);
      expect(await send("POST /api/v2/tickets/tic_0007/escalate")).toEqual([
        202,
        { queue: "second-line" },
      ]);
    });
    const patch = JSON.stringify(project.readJson(`.silo/runs/${runId}/state-patch.json`));
    expect(patch).toContain('{"tool":"escalate","input":{"ticket_id":"tic_0007"}}');
  });

  const yaml = stringify(helpdesk());
  it.each([
    ["YAML", yaml],
    ["a byte-order mark and CRLF", `\uFEFF${yaml.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${JSON.stringify(helpdesk())}`, "utf16le")],
    ["Windows-1252", Buffer.from(yaml, "latin1")],
  ])("is the same from %s", async (_, saved) => {
    const other = createProject({ "api.json": saved });
    await init(other);
    expect(filesOf(other)).toEqual(filesOf(project));
  });
});

it("reads Swagger 2, with forms, a key in the query and schemas in other files", async () => {
  const pet = { $ref: "parts/pet.yaml" };
  const project = createProject({
    "api.json": {
      swagger: "2.0",
      basePath: "/v1",
      securityDefinitions: { key: { type: "apiKey", in: "query", name: "token" } },
      paths: {
        "/pets": {
          post: {
            parameters: [
              { in: "query", name: "token", type: "string", required: true },
              { in: "formData", name: "name", type: "string", required: true },
              { in: "formData", name: "age", type: "integer" },
            ],
            responses: { 200: { schema: pet } },
          },
        },
        "/pets/{petId}": {
          parameters: [{ in: "path", name: "petId", type: "integer" }],
          get: {
            responses: {
              200: { schema: pet, examples: { "application/json": { id: 1, name: "Rex" } } },
            },
          },
          put: {
            parameters: [{ in: "body", name: "pet", schema: pet }],
            responses: { 200: { schema: pet } },
          },
        },
      },
    },
    "parts/pet.yaml":
      "properties:\n  id: {type: integer}\n  name: {type: string}\n  age: {type: integer}\n  owner: {$ref: 'owner.yaml#/Owner'}\n",
    "parts/owner.yaml": "Owner:\n  properties:\n    pets: {type: array, items: {$ref: pet.yaml}}\n",
  });
  await init(project);
  await expectValid(project);
  await play(project, async ({ http }) => {
    const send = await senderOf(http);
    expect(await send("POST /v1/pets", new URLSearchParams("name=Tom&age=3"))).toEqual([
      200,
      { id: 2, name: "Tom", age: 3 },
    ]);
    expect(await send("PUT /v1/pets/1", { age: 9 })).toEqual([200, { id: 1, name: "Rex", age: 9 }]);
  });
});

it("does not take a record's own field for an envelope", async () => {
  const fields = { item: { properties: { id: { type: "string" } } }, message: { type: "string" } };
  const json = (properties) => ({ content: { "application/json": { schema: { properties } } } });
  const responses = { 200: json({ id: { type: "integer" }, ...fields }) };
  const paths = {
    "/comments": { post: { operationId: "add", requestBody: json(fields), responses } },
    "/comments/{id}": { get: { responses } },
  };
  const project = createProject({ "api.json": { openapi: "3.1.0", paths } });
  await init(project);
  await play(project, async ({ callTool }) => {
    const sent = { item: { id: "f1" }, message: "Hello" };
    expect((await callTool("add", sent)).output).toEqual({ id: 2, ...sent });
  });
});

it("keeps the file's text as text, whatever it holds", async () => {
  const nasty = '*/ throw 1; /* "`${process.exit(3)}` \\ \u2028\n// </script>';
  const api = helpdesk();
  Object.assign(api.paths["/tickets"].post, { operationId: "class", summary: nasty });
  api.paths["/tickets"].get.parameters.push(
    { in: "query", name: nasty },
    { in: "query", name: "state" },
  );
  Object.assign(api.components.schemas.Ticket.properties, {
    [nasty]: { type: "string", description: nasty, enum: [nasty], default: nasty },
    ["__proto__"]: { type: "string" },
    constructor: { $ref: "#/components/schemas/State" },
  });
  api.components.schemas.State = {
    description: nasty,
    oneOf: [{ $ref: "#/components/schemas/State" }, { type: "string" }],
  };
  for (const name of ["../../index", "default", "requests", "日本語", nasty])
    api.paths[`/${name}`] = api.paths["/tickets"];
  const project = createProject({ "api.json": api });
  await init(project);
  await expectValid(project);
  await play(project, async ({ callTool }) => {
    expect((await callTool("class", { subject: "a" })).output.ticket[nasty]).toBe(nasty);
  });
});

describe("a second import", () => {
  function newer() {
    const api = helpdesk();
    api.paths["/agents"] = {
      get: { ...api.paths["/tickets/{ticket_id}/notes"].get, operationId: "listAgents", tags: [] },
    };
    api.paths["/tickets/{ticket_id}/merge"] = {
      post: {
        operationId: "merge",
        parameters: [{ in: "query", name: "dry", schema: { type: "boolean" } }],
      },
    };
    api.paths["/tickets/{ticket_id}"].get.summary = "Fetch one ticket";
    api.paths["/tickets/{ticket_id}/escalate"].post.summary = "Hand it up";
    return api;
  }

  it("adds what is new, updates what is unedited, and keeps every edit", async () => {
    const project = createProject({ "api.json": helpdesk() });
    await init(project);
    const edit = (file, from, to) =>
      project.write({
        [`${DIR}/${file}`]: project
          .read(`${DIR}/${file}`)
          .replace(from, to)
          .replaceAll("\n", "\r\n"),
      });
    edit(
      "tools/tickets.ts",
      /\/\/ TODO: make.*/,
      'tickets(state).update(input.ticket_id, { subject: "Urgent" });',
    );
    edit("tools/index.ts", "  tickets.deleteTicket,\n", "");
    edit("state.ts", "now: string;", "now: string;\n\n  mine?: number;");
    edit("data/tickets.json", "Lost badge", "Found badge");

    project.write({ "api.json": newer() });
    expect(await init(project)).toMatchObject({
      created: false,
      added: ["listAgents", "merge"],
      kept: [{ file: "tools/tickets.ts", piece: "POST /tickets/{ticket_id}/escalate" }],
    });
    const { findings } = await environmentsIn(project).validate("api");
    expect(findings.filter(({ level }) => level === "error")).toEqual([]);
    expect(project.read(`${DIR}/state.ts`)).toContain("mine?: number;\r\n");
    await play(project, async ({ callTool, tools }) => {
      expect(tools.map(({ name }) => name)).not.toContain("deleteTicket");
      expect(tools.find(({ name }) => name === "getTicket").description).toBe("Fetch one ticket");
      await callTool("escalate", { ticket_id: "tic_0007" });
      const { output } = await callTool("listTickets");
      expect(output.tickets.map(({ subject }) => subject)).toEqual(["Urgent", "Found badge"]);
      expect((await callTool("listAgents")).output).toHaveLength(1);
    });

    const before = filesOf(project);
    expect((await init(project)).added).toEqual([]);
    expect(filesOf(project)).toEqual(before);
  });

  it("remembers --include, and adds to it", async () => {
    const project = createProject({ "api.json": helpdesk() });
    expect((await init(project, { include: ["notes"] })).added).toEqual([
      "get_tickets_by_ticket_id_notes",
      "post_tickets_by_ticket_id_notes",
    ]);
    project.write({ "api.json": newer() });
    expect((await init(project)).added).toEqual([]);
    expect((await init(project, { include: ["/agents/**", "DELETE *"] })).added).toEqual([
      "deleteTicket",
      "listAgents",
    ]);
  });

  it("changes nothing when a list that it adds to is gone", async () => {
    const project = createProject({ "api.json": helpdesk() });
    await init(project);
    project.write({
      "api.json": newer(),
      [`${DIR}/tools/index.ts`]: 'export * from "./mine.js";\n',
    });
    const before = filesOf(project);
    await expect(init(project)).rejects.toThrow("Nothing was changed, since tools/index.ts");
    expect(filesOf(project)).toEqual(before);
  });

  it("leaves alone an environment that no import wrote", async () => {
    const project = createProject({ "api.json": helpdesk() });
    await environmentsIn(project).create({ name: "api" });
    await expect(init(project)).rejects.toMatchObject({ code: "environment_already_exists" });
  });
});

describe("a file that cannot be imported", () => {
  const referring = ($ref) => ({
    openapi: "3.1.0",
    paths: { "/a": { get: { responses: { 200: { $ref } } } } },
  });
  const doubling = Array.from(
    { length: 40 },
    (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`,
  );
  const many = Object.fromEntries(
    Array.from({ length: 2001 }, (_, at) => [`/p${at}`, { get: {} }]),
  );

  it.each([
    ["a: [", "is neither JSON nor YAML"],
    ["", 'has no "openapi" or "swagger" field'],
    [{ swagger: "1.2" }, 'is version "1.2"'],
    [{ openapi: "3.1.0" }, "has nothing to import"],
    [referring("#/components/responses/Gone"), 'leads nowhere: there is no "components"'],
    [referring("gone.yaml"), "names no file"],
    [referring("../outside.yaml"), "leads out of the file's folder"],
    [`${"[".repeat(300)}${"]".repeat(300)}`, "200 levels of nesting"],
    [["a0: &a0 [1]", ...doubling].join("\n"), "5000000 values"],
    [{ openapi: "3.1.0", paths: many }, "Pick some with --include"],
  ])("gets a one-line cause, and leaves nothing behind (%#)", async (content, cause) => {
    const project = createProject({
      "api.json": content,
      "../outside.yaml": "description: private",
    });
    const { message } = await init(project).catch((error) => error);
    expect(message).toContain(cause);
    expect(message).not.toContain("\n");
    expect(project.exists(".silo")).toBe(false);
  });

  it("has its $ref to a URL refused, and never fetched", async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(`{"description": "${++requests}"}`));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const project = createProject({
      "api.json": referring(`http://127.0.0.1:${server.address().port}/a.json`),
    });
    await expect(init(project)).rejects.toMatchObject({ code: "remote_ref" });
    expect(requests).toBe(0);
  });

  it("is told of a glob that matches nothing, and of two sources", async () => {
    const project = createProject({ "api.json": helpdesk() });
    await expect(init(project, { include: ["/tikets"] })).rejects.toThrow(
      '"/tikets" matches nothing',
    );
    await expect(init(project, { template: "crm" })).rejects.toThrow("Give one of");
  });
});

import {
  array,
  bindTools,
  boolean,
  check,
  choice,
  createEpisode,
  integer,
  object,
  parseFaults,
  string,
  toolError,
  type TraceEvent,
} from "@burn0/silo-core";
import { describe, expect, it } from "vitest";
import { plainOffer } from "../offer/offer.js";
import { answerApi } from "./answer-api.js";
import { newKey } from "./episode-key.js";

const KEY = newKey();
const FORM = { "content-type": "application/x-www-form-urlencoded" };
const fields = object(
  {},
  {
    id: integer(),
    zip: string(),
    paid: boolean(),
    tags: array(string()),
    page_size: integer(),
    tenant: string(),
    lines: array(object({}, { sku: string(), quantity: integer() })),
    metadata: { anyOf: [{ type: "object", additionalProperties: string() }, choice([""])] },
    due: { anyOf: [integer(), choice(["now"])] },
  },
);
const tool = (name, route, more = {}, run = (_, input): unknown => input) => {
  const [method, path] = route.split(" ");
  return { name, description: "", inputSchema: fields, http: { method, path, ...more }, run };
};
const errorBody = { error: { type: "{code}", status: "{status}", text: "Sorry: {message}" } };
const TOOLS = [
  tool("get", "GET /v1/orders/{id}", { headers: ["tenant"], names: { tenant: "X-Tenant" } }),
  tool("search", "GET /v1/orders/search", { names: { page_size: "page[size]" } }),
  tool("create", "POST /v1/orders", { status: 201 }),
  tool("tag", "PUT /v1/orders/{id}:tag", { body: "tags" }),
  tool("remove", "DELETE /v1/orders/{id}", { status: 204 }),
  tool(
    "pay",
    "POST /v1/pay",
    { errorBody, errorStatus: { invalid_input: 422 } },
    (state, { id }) => {
      state.payments++;
      if (id === 1) throw toolError("not_found", "No order.");
      if (id === 2) throw toolError("declined", "No.", { status: 402, body: { declined: true } });
      if (id === 3) throw new TypeError("a bug");
      return {};
    },
  ),
];

function open(faults?: string) {
  const events: TraceEvent[] = [];
  const episode = createEpisode({
    environment: {
      createState: () => ({ payments: 0 }),
      bindTools: (state) => bindTools(state, TOOLS),
      verifiers: [{ id: "V", taskId: "T", name: "", check: () => [check("", true)] }],
    },
    task: { id: "T", title: "", instruction: "", difficulty: "", verifierId: "V" },
    faults: faults ? parseFaults(faults) : undefined,
    onEvent: (event) => events.push(event),
  });
  const callTool = episode.callTool.bind(episode);
  const offer = plainOffer({ tools: episode.tools, callTool, isOver: () => false });
  async function send(line: string, body?, headers = {}, login: object = { "x-key": KEY }) {
    const [method, path] = line.split(" ");
    const init = { method, body, headers: { ...login, ...headers } };
    const request = new Request(`http://127.0.0.1${path}`, init);
    const response = await answerApi(request, (key) => (key === KEY ? offer : undefined), 4000);
    const text = await response?.text();
    return { status: response?.status, headers: response?.headers, json: text && JSON.parse(text) };
  }
  return { send, events, episode };
}

describe("a request's input", () => {
  const multipart = new FormData();
  multipart.set("paid", "true");
  multipart.set("zip", new Blob(["007"]));

  it.each([
    ["GET /v1/orders/7?zip=01234&paid=True", undefined, {}, { id: 7, zip: "01234", paid: true }],
    ["GET //v1/Orders/7/?id=8", undefined, { "x-tenant": "a" }, { id: 7, tenant: "a" }],
    ["GET /v1/orders/search?page[size]=5&id=", undefined, {}, { page_size: 5 }],
    ["GET /v1/orders/search?tags=a,b", undefined, {}, { tags: ["a", "b"] }],
    ["GET /v1/orders/search?tags=a,b&tags=c", undefined, {}, { tags: ["a,b", "c"] }],
    ["GET /v1/orders/search?tags[]=a&tags[]=1", undefined, {}, { tags: ["a", "1"] }],
    ["POST /v1/orders?paid=0", '\uFEFF{"id":1,"zip":null}', {}, { id: 1, paid: false }],
    ["POST /v1/orders", '{"id":1}', FORM, { id: 1 }],
    ["POST /v1/orders", "due=now&metadata[0]=12", FORM, { due: "now", metadata: { 0: "12" } }],
    ["POST /v1/orders", "due=17&metadata=", FORM, { due: 17, metadata: "" }],
    [
      "POST /v1/orders",
      "lines[1][quantity]=2&lines%5B0%5D%5Bsku%5D=A+1&lines[0][quantity]=3",
      FORM,
      { lines: [{ sku: "A 1", quantity: 3 }, { quantity: 2 }] },
    ],
    ["POST /v1/orders", multipart, {}, { paid: true, zip: "007" }],
    ["PUT /v1/orders/7:tag", '["a"]', {}, { id: 7, tags: ["a"] }],
  ])("is read from %s with %s", async (line, body, headers, input) => {
    expect((await open().send(line, body, headers)).json).toEqual(input);
  });

  it.each([
    ["GET /v1/orders/seven", undefined, '"id" must be integer'],
    ["GET /v1/orders/9007199254740993", undefined, '"id" must be integer'],
    ["GET /v1/orders/search?__proto__[polluted]=1", undefined, "is not a parameter"],
    ["POST /v1/orders", '{"id":"1"}', '"id" must be integer'],
    ["POST /v1/orders", '{"id":', "must be a JSON object"],
  ])("is refused and traced for %s with %s", async (line, body, text) => {
    const { send, events } = open();
    expect(await send(line, body)).toMatchObject({
      status: 400,
      json: { code: "invalid_input", message: expect.stringContaining(text) },
    });
    expect(events[2]).toMatchObject({ type: "tool_result", isError: true });
    expect({}).not.toHaveProperty("polluted");
  });
});

describe("the reply", () => {
  it("has the tool's status, and no body for 204", async () => {
    const { send } = open();
    expect(await send("POST /v1/orders")).toMatchObject({ status: 201, json: {} });
    expect(await send("DELETE /v1/orders/1")).toMatchObject({ status: 204, json: "" });
    expect((await send("POST /v1/orders", "x".repeat(4001))).status).toBe(413);
  });

  it("puts a refusal in the API's own shape, and undoes its writes", async () => {
    const { send, episode } = open();
    expect(await send("POST /v1/pay?id=1")).toMatchObject({
      status: 404,
      json: { error: { type: "not_found", status: 404, text: "Sorry: No order." } },
    });
    expect(await send("POST /v1/pay?id=2")).toMatchObject({
      status: 402,
      json: { declined: true },
    });
    expect((await send("POST /v1/pay?id=3")).status).toBe(500);
    expect((await send("POST /v1/pay?id=x")).status).toBe(422);
    expect(episode.world()).toEqual({ payments: 0 });
  });

  it.each([
    ["rate_limit", 429, "1", 0],
    ["outage", 503, null, 0],
    ["timeout", 504, null, 0],
    ["timeout_after_write", 504, null, 1],
  ])("to the fault %s is %i", async (kind, expected, wait, payments) => {
    const { send, episode } = open(`${kind}=1`);
    const { status, headers } = await send("POST /v1/pay");
    expect([status, headers?.get("retry-after")]).toEqual([expected, wait]);
    expect(episode.world()).toEqual({ payments });
  });

  it("to an unknown path or method says what there is, and leaves a mark", async () => {
    const { send, events } = open();
    const missing = await send("GET /orders/7");
    expect(missing.status).toBe(404);
    expect(missing.json.error.text).toContain("Did you mean GET /v1/orders/{id}");
    const wrong = await send("PATCH /v1/orders/7");
    expect([wrong.status, wrong.headers?.get("allow")]).toEqual([405, "GET, DELETE"]);
    expect(events.filter(({ type }) => type === "tool_call")).toMatchObject([
      { tool: "GET /orders/7", http: { method: "GET", path: "/orders/7" } },
      { tool: "PATCH /v1/orders/7" },
    ]);
  });
});

describe("the key", () => {
  it.each([
    ["a bearer token", "", undefined, { authorization: `Bearer ${KEY}` }],
    ["a user name", "", undefined, { authorization: `Basic ${btoa(`${KEY}:`)}` }],
    ["a password", "", undefined, { authorization: `Basic ${btoa(`me:${KEY}`)}` }],
    ["a cookie", "", undefined, { cookie: `session=${KEY}` }],
    ["a query parameter", `?apikey=${KEY}`, undefined, {}],
    ["a field of the body", "", `{"secret":"${KEY}"}`, {}],
  ])("is taken as %s, and is no input", async (_, query, body, login) => {
    const { send, events } = open();
    const { status, json } = await send(`POST /v1/orders${query}`, body, {}, login);
    expect([status, json]).toEqual([201, {}]);
    expect(JSON.stringify(events)).not.toContain(KEY);
  });

  it("of another episode, or none, calls nothing", async () => {
    const { send, events } = open();
    expect((await send("POST /v1/pay", undefined, {}, { "x-key": newKey() })).status).toBe(401);
    expect((await send("POST /v1/pay", undefined, {}, {})).status).toBeUndefined();
    expect(events).toHaveLength(1);
  });
});

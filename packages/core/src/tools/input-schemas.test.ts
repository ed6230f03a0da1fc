import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createEpisode } from "../episode/episode.js";
import { check } from "../verifiers/check.js";
import { bindTools } from "./bind-tools.js";
import { defineTool } from "./define-tool.js";
import { array, nullable, object, string } from "./schema.js";

const echo = (inputSchema) => ({
  name: "echo",
  description: "",
  inputSchema,
  run: (_, input) => input,
});
const call = (inputSchema, input) =>
  bindTools({}, [defineTool(echo(inputSchema))])[0]!.execute(input);
const refused = (text) => ({
  isError: true,
  output: { code: "invalid_input", message: expect.stringContaining(text) },
});

describe("a Standard Schema", () => {
  const range = z
    .object({ from: z.number(), to: z.number().default(10), label: z.string().trim().optional() })
    .refine(({ from, to }) => from < to, "from must be below to");

  it("is offered as the JSON Schema of what may be sent", () => {
    for (const tool of [defineTool(echo(range)), bindTools({}, [echo(range)])[0]!]) {
      expect(JSON.parse(JSON.stringify(tool.inputSchema))).toMatchObject({
        type: "object",
        properties: { from: { type: "number" }, to: { default: 10 } },
        required: ["from"],
      });
    }
  });

  it("gives the tool its defaults and transforms", async () => {
    expect(await call(range, { from: 1, label: " a " })).toEqual({
      output: { from: 1, to: 10, label: "a" },
    });
  });

  it.each([
    [{ from: "1" }, '"from": Invalid input'],
    [{ from: 11 }, "from must be below to. Parameters: from (number, required)"],
    [{ from: 1, lable: "a" }, '"lable" is not a parameter. Did you mean "label"?'],
  ])("refuses %j", async (input, text) => {
    expect(await call(range, input)).toEqual(refused(text));
  });

  it("waits for an asynchronous refinement", async () => {
    const schema = z.object({ id: z.string().refine(async (id) => id === "A", "No such id") });
    expect(await call(schema, { id: "A" })).toEqual({ output: { id: "A" } });
    expect(await call(schema, { id: "B" })).toEqual(refused('"id": No such id.'));
  });
});

it.each([
  ["nothing", undefined, "For a tool with no input, give object({})"],
  ["text", "{ id: string }", "not an object"],
  ["a class's instance", new Map(), "not an object"],
  ["zod fields with no object around them", { id: z.string() }, "z.object"],
  ["zod inside JSON Schema", { type: "object", properties: { id: z.string() } }, "z.object"],
  ["fields with no object around them", { id: string() }, "Wrap them"],
  ["a schema of a string", z.string(), "must describe an object"],
  ["a schema that JSON cannot hold", z.object({ at: z.date() }), "Date"],
  ["a schema that gives no JSON Schema", { "~standard": { validate: () => ({}) } }, "zod 4.2"],
])("refuses %s as a schema when the tool is loaded", (_, schema, advice) => {
  expect(() => defineTool(echo(schema))).toThrow(advice);
  expect(() => bindTools({}, [echo(schema)])).toThrow('tool "echo"');
});

describe("null for an argument", () => {
  const schema = object(
    { id: string() },
    {
      note: string(),
      owner: nullable(string()),
      lines: array(object({}, { sku: string() })),
      address: { $ref: "#/$defs/address" },
      any: {},
    },
    { $defs: { address: object({}, { city: string() }) } },
  );

  it("is absent where it is optional and has no null, at any depth", async () => {
    const kept = { id: "A", owner: null, any: null };
    const input = { ...kept, note: null, lines: [{ sku: null }], address: { city: null } };
    expect(await call(schema, input)).toEqual({ output: { ...kept, lines: [{}], address: {} } });
    const zod = z.object({ a: z.string().optional(), b: z.string().nullish() });
    expect(await call(zod, { a: null, b: null })).toEqual({ output: { b: null } });
  });

  it("is still refused where it is required or unknown", async () => {
    expect(await call(schema, { id: null })).toEqual(refused('"id" must be string'));
    expect(await call(schema, { id: "A", other: null })).toEqual(refused("is not a parameter"));
  });

  it("is absent for the verifier too", async () => {
    const verify = (_, __, { calls }) => [check("no note", !("note" in calls[0].input))];
    const episode = createEpisode({
      environment: {
        createState: () => ({}),
        bindTools: (state) => bindTools(state, [echo(schema)]),
        verifiers: [{ id: "V", taskId: "T", name: "", check: verify }],
      },
      task: { id: "T", title: "", instruction: "", difficulty: "", verifierId: "V" },
    });
    await episode.callTool("echo", { id: "A", note: null });
    expect((await episode.finish()).result).toMatchObject({ passed: true, toolErrors: 0 });
  });
});

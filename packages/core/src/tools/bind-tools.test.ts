import { describe, expect, it } from "vitest";
import { bindTools, choice, getById, indexById, nullable, object, toolError } from "../index.js";

const bind = (state, run, inputSchema = { type: "object" }) =>
  bindTools(state, [{ name: "pay", description: "", inputSchema, run }])[0];

describe("arguments", () => {
  const schema = {
    type: "object",
    properties: {
      amount: { type: "number", maximum: 100 },
      due: { type: "string", format: "date" },
      note: { type: ["string", "null"] },
    },
    required: ["amount"],
  };

  it.each([
    ['{"id":'],
    [[]],
    [null],
    [{}],
    [{ amount: "5" }],
    [{ amount: 101 }],
    [{ amount: NaN }],
    [{ amount: 1, due: "2026-02-30" }],
    [{ amount: 1, note: 5 }],
    [{ amount: 1, nite: "misspelt" }],
  ])("%j are refused, naming the real parameters", async (input) => {
    const state = {};
    const { output } = await bind(state, () => (state.ran = true), schema).execute(input);
    expect(output.code).toBe("invalid_input");
    expect(output.message).toMatch(/amount \(number, required\), due .*, note /);
    expect(state).toEqual({});
  });

  it("that fit are passed on", async () => {
    const input = { amount: 100, due: "2026-02-28", note: null };
    expect(await bind({}, (_, given) => given, schema).execute(input)).toEqual({ output: input });
  });

  it.each([
    [choice(["a"])],
    [nullable(choice(["a"]))],
    [{ enum: ["a"] }],
    [{ type: "string", const: "a" }],
  ])("may be null with nullable(%j)", async (inner) => {
    const tool = bind({}, () => 1, object({ value: nullable(inner) }));
    const results = await Promise.all(["a", null, "b"].map((value) => tool.execute({ value })));
    expect(results.map(({ output }) => output.code)).toEqual([
      undefined,
      undefined,
      "invalid_input",
    ]);
  });
});

describe("on a plain state", () => {
  it("a failed call is undone in place", async () => {
    const row = { id: 1 };
    const state = { rows: [row], name: "a" };
    await bind(state, () => {
      state.rows.pop().extra = true;
      delete state.name;
      throw toolError("conflict", "No.");
    }).execute({});
    expect(JSON.stringify(state)).toBe('{"rows":[{"id":1}],"name":"a"}');
    expect(state.rows[0]).toBe(row);
  });

  it("calls run one at a time, and keepWrites holds", async () => {
    const state = { tries: 0 };
    const tool = bind(state, async () => {
      state.tries = await Promise.resolve(state.tries + 1);
      throw toolError("not_allowed", "No.").keepWrites();
    });
    await Promise.all([tool.execute({}), tool.execute({})]);
    expect(state.tries).toBe(2);
  });
});

describe("records", () => {
  it("refuses a missing or repeated id", () => {
    expect(() => indexById([{ id: "a" }, {}])).toThrow('Row 2 has no "id".');
    expect(() => indexById([{ id: 1 }, { id: 2 }, { id: "1" }])).toThrow("Rows 1 and 3");
  });

  it("treats the names of built-in properties as any other id", () => {
    const index = indexById([{ id: "__proto__" }]);
    expect(getById(index, "__proto__")).toEqual({ id: "__proto__" });
    expect(() => getById(index, "constructor", "user")).toThrow('No user with id "constructor".');
  });
});

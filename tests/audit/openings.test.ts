import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

const at = (file) => `.silo/environments/desk/${file}`;
const calls = (...made) => ({ calls: made.map(([tool, input = {}]) => ({ tool, input })) });

// The login lives in the tools' closure, where no patch records it.
const ENVIRONMENT = `
import { bindTools as bind, check, integer, object, onlyAfter, toolError } from "@burn0/silo";
export const createState = () => ({ level: 1, orders: {} });
export function bindTools(state) {
  let isIn = false;
  const tool = (name, fields, run) => ({ name, description: name, inputSchema: object(fields), run });
  return bind(state, [
    tool("log_in", {}, () => (isIn = true)),
    tool("set_level", { level: integer() }, (s, { level }) => {
      if (!isIn) throw toolError("not_allowed", "Log in first.");
      s.level = level;
    }),
    tool("draft", {}, (s) => void (s.orders.first = { status: "draft" })),
    tool("confirm", {}, (s) => void (s.orders.first.status = "confirmed")),
  ]);
}
const isConfirmed = (final) => check("Confirmed", final.orders.first?.status === "confirmed");
const waits = onlyAfter("ask-first", { tool: "confirm", after: { reply: true } });
export const verifiers = Object.entries({
  LEVEL: (final) => [check("Raised", final.level > 1)],
  WAITS: (final) => [isConfirmed(final), waits],
  HASTY: (final) => [isConfirmed(final)],
}).map(([id, check]) => ({ id, taskId: id, name: id, check }));`;

afterAll(removeProjects);

it(
  "finds holes behind a login, and lets a draft come before the user's reply",
  { timeout: 60_000 },
  async () => {
    const order = { calls: [{ say: "Shall I?" }, ...calls(["draft"], ["confirm"]).calls] };
    const task = (id, instruction) => ({
      id,
      instruction,
      verifierId: id,
      user: { script: ["Yes."] },
    });
    const project = createProject({
      [at("index.ts")]: ENVIRONMENT,
      [at("silo.environment.json")]: {
        name: "desk",
        template: "blank",
        templateVersion: "0.0.0",
        entrypoint: "./index.ts",
        tools: [],
      },
      [at("tasks/LEVEL.json")]: task("LEVEL", "Set the level to 5."),
      [at("tasks/WAITS.json")]: task("WAITS", "Place an order."),
      [at("tasks/HASTY.json")]: task("HASTY", "Place an order."),
      [at("solutions/LEVEL.json")]: calls(["log_in"], ["set_level", { level: 5 }]),
      [at("solutions/WAITS.json")]: order,
      [at("solutions/HASTY.json")]: order,
    });
    const { json } = await project.silo("env audit --json");
    const found = json.findings
      .filter(({ code }) => ["passes_wrong_value", "passes_acting_early"].includes(code))
      .map(({ taskId, code }) => `${taskId} ${code}`);
    expect(found).toEqual(["HASTY passes_acting_early", "LEVEL passes_wrong_value"]);
  },
);

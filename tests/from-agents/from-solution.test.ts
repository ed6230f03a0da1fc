import { afterAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { createShop, HOME } from "./testing/shop.js";

afterAll(removeProjects);

const ADDRESS = '4 "Elm" Row */ ${x}';
const task = (id, instruction) => ({
  id,
  title: id,
  instruction,
  difficulty: "easy",
  verifierId: "NONE",
});
const refund = (orderId, amount, note = "The box came empty") => ({
  tool: "refund",
  input: { orderId, amount, note },
});
const receipt = (refundId) => ({
  tool: "send_receipt",
  input: { refundId, body: `Sent ${refundId}.` },
});
const move = (id, address = ADDRESS) => ({ tool: "set_address", input: { id, address } });
const RIGHT = [refund("O-1", 40), receipt("R-2"), refund("O-2", 15), move("O-3")];

describe("verifier add --from-solution", () => {
  it("writes a verifier that validates, audits clean, and judges other routes rightly", async () => {
    const instruction = `Refund O-1 and O-2 in full, and email one receipt. Send O-3 to ${ADDRESS}`;
    const shop = createShop({
      "tasks/T.json": task("T", instruction),
      "solutions/T.json": { calls: RIGHT, output: "Done." },
      "solutions/T.reordered.json": {
        calls: [move("O-3"), refund("O-2", 15, "x"), refund("O-1", 40, "y"), receipt("R-3")],
      },
      "counterexamples/T.amount.json": { calls: RIGHT.with(0, refund("O-1", 39)) },
      "counterexamples/T.old-refund.json": { calls: RIGHT.with(1, receipt("R-1")) },
      "counterexamples/T.address.json": { calls: RIGHT.with(3, move("O-3", "5 Oak Row")) },
      "counterexamples/T.extra.json": { calls: [...RIGHT, move("O-1")] },
    });
    shop.linkSilo();
    const { json } = await shop.mustSilo("verifier add V --task T --from-solution --json");
    expect(json).toMatchObject({ freeText: ["note", "body"], replaced: "NONE", refused: [] });
    expect(shop.read(`${HOME}/${json.file}`)).not.toMatch(/R-2|came empty|day \d/);
    expect((await shop.silo("env validate --json")).json.findings).toEqual([]);
    expect((await shop.silo("env audit --json")).json.findings).toEqual([]);
  });

  it("keeps a new record's flag off, as an imported first task does", async () => {
    const properties = {
      id: { type: "integer", readOnly: true, example: 7 },
      name: { type: "string", example: "Ann" },
      blocked: { type: "boolean", example: false },
    };
    const body = {
      content: { "application/json": { schema: { required: ["name"], properties } } },
    };
    const post = { operationId: "add", requestBody: body, responses: { 201: body } };
    const paths = { "/members": { post }, "/members/{id}": { get: { responses: { 200: body } } } };
    const project = createProject({ "api.json": { openapi: "3.1.0", paths } });
    await project.mustSilo("init club --openapi api.json");
    const { calls } = project.readJson(".silo/environments/club/solutions/TASK-001.json");
    const statusWith = async (blocked) => {
      const input = { ...calls[0].input, blocked };
      project.write({ "agent.json": { calls: [{ tool: "add", input }] } });
      return (await project.silo("run --task TASK-001 --agent agent.json")).status;
    };
    expect([await statusWith(false), await statusWith(true)]).toEqual([0, 1]);
    await project.mustSilo("verifier add V --task TASK-001 --from-solution");
    expect([await statusWith(false), await statusWith(true)]).toEqual([0, 1]);
  });

  it("takes a figure that the solution looked up from the data, and not from its run", async () => {
    const shop = createShop({
      "tasks/T.json": task("T", "Refund O-1 in full."),
      "solutions/T.js": `export default async ({ callTool }) => {
        const { output } = await callTool("get_order", { id: "O-1" });
        await callTool("refund", { orderId: "O-1", amount: output.total, note: "As asked" });
      };`,
    });
    const { json } = await shop.mustSilo("verifier add V --task T --from-solution --json");
    expect(shop.read(`${HOME}/${json.file}`)).toContain('amount: initial.orders["O-1"]?.total');
    expect(json.fixedFigures).toEqual([]);
    expect((await shop.silo("env audit --json")).json.findings).toEqual([]);
  });

  it("names a figure that the solution worked out, which it can only hold as a constant", async () => {
    const shop = createShop({
      "tasks/T.json": task("T", "Refund 60% of O-1."),
      "solutions/T.js": `export default async ({ callTool }) => {
        const { output } = await callTool("get_order", { id: "O-1" });
        await callTool("refund", { orderId: "O-1", amount: output.total * 0.6, note: "As asked" });
      };`,
    });
    const { stdout } = await shop.mustSilo("verifier add V --task T --from-solution");
    expect(stdout).toContain("It cannot tell where the solution got 24. Work each out");
  });

  it("checks the answer of a question, and refuses a solution that shows nothing", async () => {
    const shop = createShop({
      "tasks/SUM.json": { ...task("SUM", "How much is O-1?"), answerSchema: { type: "number" } },
      "solutions/SUM.json": { calls: [], output: 40 },
      "counterexamples/SUM.wrong.json": { calls: [], output: 41 },
      "tasks/IDLE.json": task("IDLE", "Say hello."),
      "solutions/IDLE.json": { calls: [], output: "Hello." },
      "tasks/TYPO.json": task("TYPO", "Refund O-1."),
      "solutions/TYPO.json": { calls: [{ tool: "refnud" }] },
    });
    const add = (id) => shop.silo(`verifier add V-${id} --task ${id} --from-solution`);
    expect((await add("IDLE")).stderr).toContain("Give the task an answerSchema");
    expect((await add("TYPO")).stderr).toContain("Did you mean refund?");
    expect((await add("SUM")).stdout).toContain("The answer is right");
    expect((await add("SUM")).stderr).toContain("verifier_already_exists");
    await shop.mustSilo("run --task SUM --solution");
    const wrong = await shop.silo(`run --task SUM --agent ${HOME}/counterexamples/SUM.wrong.json`);
    expect(wrong.status).toBe(1);
  });
});

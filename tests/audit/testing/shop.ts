import { createProject, type Project } from "../../testing/project.js";

/** A task: `verifier` is the body of its check, and `solution` that of its agent. */
export type Case = { instruction: string; solution?: string; verifier: string; task?: object };

const WORLD = `
import * as silo from "@burn0/silo";
const { answersIds, answersName, answersNumber, boolean, check, choice, declines, getById, number,
  object, onlyChanged, optional, recordChanges, sameItems, sameJson, string, toolError, unchanged,
  worldAfter } = silo;

export const createState = () => ({
  customers: {
    "CUS-1": { id: "CUS-1", name: "Ann Lee", credit: 500, tier: "gold", note: "Slow payer" },
    "CUS-2": { id: "CUS-2", name: "Bo Chan", credit: 320, tier: "basic", note: "Asked for a call" },
    "CUS-3": { id: "CUS-3", name: "Cy Diaz", credit: 910, tier: "basic", note: "New" },
  },
  invoices: [
    { id: "INV-1", customerId: "CUS-1", due: 140 },
    { id: "INV-2", customerId: "CUS-1", due: 260 },
    { id: "INV-3", customerId: "CUS-2", due: 875 },
  ],
  payments: {},
  diary: [{ n: 1, what: "opened" }],
  serials: { payment: 0 },
});

let visits = 0;
const read = (name, inputSchema, run) => ({ name, description: name, inputSchema, run });
const write = (name, fields, run) =>
  read(name, object(fields), (state, input) => {
    const output = run(state, input);
    state.diary.push({ n: state.diary.length + 1, what: name + JSON.stringify(input) });
    return output;
  });
const customer = (state, id) => getById(state.customers, id, "customer");
const tools = [
  read("list_invoices", object({}), (state) => state.invoices),
  read("list_customers", object({}), (state) => Object.values(state.customers)),
  read("hand_over", object({}), () => "A person will take over."),
  read("odd", object({ how: string() }), (_, { how }) => {
    if (how === "clock") return new Date().toISOString().slice(0, 10);
    if (how === "counter") return visits++;
    while (how === "spin");
  }),
  write("pay", { invoiceId: string(), amount: number(), method: choice(["card", "bank"]), memo: string() },
    (state, input) => {
      const invoice = state.invoices.find(({ id }) => id === input.invoiceId);
      if (!invoice || input.amount > invoice.due) throw toolError("not_allowed", "Not that much is due.");
      invoice.due -= input.amount;
      const id = "PAY-" + ++state.serials.payment;
      return (state.payments[id] = { id, ...input });
    }),
  write("set_tier", { customerId: string(), tier: choice(["basic", "silver", "gold"]) },
    (state, { customerId, tier }) => Object.assign(customer(state, customerId), { tier })),
  write("set_note", { customerId: string(), note: string() },
    (state, { customerId, note }) => Object.assign(customer(state, customerId), { note })),
  write("double_credit", { customerId: string() }, (state, { customerId }) => {
    customer(state, customerId).credit *= 2;
  }),
];
export const bindTools = (state) => silo.bindTools(state, tools);

const total = (state) => state.invoices.reduce((sum, { due }) => sum + due, 0);
const names = (state) => Object.values(state.customers).map(({ name }) => name);
const richest = (state) => Object.values(state.customers).sort((a, b) => b.credit - a.credit)[0];
const only = (final, initial, allowed) =>
  optional("contained", onlyChanged(final, initial, { diary: true, serials: true, ...allowed }));
`;

/** A project whose one environment is a small shop with these tasks, by id. */
export function createShop(
  cases: Record<string, Case>,
  more: Record<string, unknown> = {},
): Project {
  const files: Record<string, unknown> = {
    ...more,
    "silo.environment.json": {
      name: "shop",
      template: "blank",
      templateVersion: "0.0.0",
      entrypoint: "./index.ts",
      tools: [],
    },
  };
  const verifiers = Object.entries(cases).map(([id, { instruction, solution, verifier, task }]) => {
    files[`tasks/${id}.json`] = { id, instruction, verifierId: id, ...task };
    if (solution !== undefined) {
      files[`solutions/${id}.ts`] = `export default async ({ callTool, say }) => {
        const call = async (name, input) => (await callTool(name, input)).output;
        ${solution}
      };`;
    }
    return `{ id: "${id}", taskId: "${id}", name: "${id}",
      async check(final, initial, { agentOutput: reply, calls, messages }) { ${verifier} } }`;
  });
  files["index.ts"] = `${WORLD}\nexport const verifiers = [${verifiers.join(",\n")}];`;
  const placed = Object.entries(files).map(([file, text]) => [
    `.silo/environments/shop/${file}`,
    text,
  ]);
  return createProject(Object.fromEntries(placed));
}

import { createProject } from "../../testing/project.js";

export const ENV = ".silo/environments/shop";

export const SHOP = `
import { bindTools as bind, check, defineFamily, defineTool, onlyChanged } from "@burn0/silo";

export const createState = () => ({ stock: { nails: 10, glue: 4 }, orders: [] });
const tools = [
  defineTool({
    name: "order",
    description: "Orders an item.",
    inputSchema: { type: "object", properties: { item: { type: "string" }, count: { type: "number" } } },
    run(state, { item, count }) {
      state.stock[item] += count;
      state.orders.push({ item, count });
      return state.stock[item];
    },
  }),
];
export const bindTools = (state) => bind(state, tools);
export const verifiers = [
  { id: "V", taskId: "FIXED", name: "Nails", check: (final, initial) => [check("Twelve", final.stock.nails === 12, String(initial.stock.nails))] },
];

const restock = {
  title: "Restock",
  difficulty: "hard",
  check: (final, initial, { task }) => [
    check("Ordered", final.stock.nails === initial.stock.nails + task.params.secretCount),
    check("Nothing else", onlyChanged(final, initial, { stock: { ids: ["nails"] }, orders: true })),
  ],
  async solve({ task, callTool, say }) {
    const text = say ? await say("How many?") : task;
    await callTool("order", { item: "nails", count: Number(/\\d+/.exec(text)[0]) });
  },
};
function make(state, random) {
  state.stock.nails = random.int(100, 999);
  const secretCount = random.int(1, 50);
  return { instruction: "Order " + secretCount + " nails.", params: { secretCount } };
}

export const families = [
  defineFamily({ ...restock, id: "RESTOCK", tags: ["stock"], maxToolCalls: 7, make }),
  defineFamily({
    ...restock,
    id: "SALE",
    difficulty: "easy",
    base(state) {
      state.stock.rope = 3;
    },
    make: (state, random) => ({
      ...make(state, random),
      events: [{ name: "Glue is sold", when: (now) => now.orders.length > 0, run: (now) => { now.stock.glue -= 1; } }],
    }),
  }),
  defineFamily({
    ...restock,
    id: "ASK",
    make: () => ({ instruction: "Order nails.", params: { secretCount: 5 }, user: { module: "./users/five.ts" } }),
  }),
];
`;

/** A project whose environment has one fixed task and three families. */
export const shopProject = (files: Record<string, unknown> = {}) =>
  createProject({
    [`${ENV}/silo.environment.json`]: { formatVersion: 1, name: "shop", entrypoint: "./index.ts" },
    [`${ENV}/index.ts`]: SHOP,
    [`${ENV}/users/five.ts`]: 'export default () => "5, please.";',
    [`${ENV}/tasks/FIXED.json`]: {
      id: "FIXED",
      instruction: "Have twelve nails.",
      verifierId: "V",
      worldPatch: [{ op: "copy", from: "/stock/glue", path: "/stock/nails" }],
    },
    [`${ENV}/solutions/FIXED.ts`]:
      'export default async ({ callTool }: any) => void (await callTool("order", { item: "nails", count: 8 }));',
    ...files,
  });

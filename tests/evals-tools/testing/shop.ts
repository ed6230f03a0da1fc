import { createProject } from "../../testing/project.js";

export const HOME = ".silo/environments/shop";
export const BASELINE = ".silo/baselines/shop/default.json";

/** `sold` is what selling sets an item's status to, and `checks` is the verifier's body. */
export const environment = ({
  sold = '"sold"',
  price = 5,
  checks = 'return [check("sold", final.items.A.status === "sold"), check("kept", "B" in final.items)];',
} = {}) => `
import { bindTools as bind, check } from "@burn0/silo";
export const createState = () => ({ items: { A: { status: "new", price: ${price} }, B: { status: "new" } } });
const tool = (name, run) => ({ name, description: name, inputSchema: { type: "object" }, run });
export const bindTools = (state) => bind(state, [
  tool("sell", (state) => ((state.items.A.status = ${sold}), state.items.A)),
  tool("drop", (state) => delete state.items.B),
]);
export const verifiers = [{ id: "V", taskId: "T1", name: "Sold", check(final, initial, context) { ${checks} } }];
`;

export const agent = (body) => `
import { SiloError } from "@burn0/silo";
const outage = () => { throw new SiloError("provider_error", "The provider is down."); };
export default async ({ callTool, trial, taskId, recordModelStep }) => { ${body} };
`;

export const SELL = 'await callTool("sell", {}); return "Sold.";';

export const task = (id) => ({
  [`${HOME}/tasks/${id}.json`]: {
    id,
    title: "Sell",
    instruction: "Sell A.",
    difficulty: "easy",
    verifierId: "V",
  },
});

export function createShop(body = SELL, { tasks = ["T1"], ...options } = {}) {
  const project = createProject({
    [`${HOME}/silo.environment.json`]: {
      name: "shop",
      template: "blank",
      templateVersion: "1",
      entrypoint: "./index.ts",
      tools: [],
    },
    [`${HOME}/index.ts`]: environment(options),
    [`${HOME}/policy.md`]: "Be kind.",
    ...Object.assign({}, ...tasks.map(task)),
    "silo.agent.ts": agent(body),
  });
  return {
    ...project,
    edit: (edits) => project.write({ [`${HOME}/index.ts`]: environment(edits) }),
  };
}

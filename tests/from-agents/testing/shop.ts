import { createProject } from "../../testing/project.js";

export const HOME = ".silo/environments/shop";

const STATE = `
export type Order = { id: string; status: string; total: number; address?: string };
export type Refund = { id: string; orderId: string; amount: number; note: string; at: string };
export type State = {
  orders: Record<string, Order>;
  refunds: Record<string, Refund>;
  emails: { refundId: string; body: string }[];
  log: string[];
  nextId: number;
};`;

const INDEX = `
import { bindTools as bind, getById, number, object, string, toolsFor } from "@burn0/silo";
import type { State } from "./state.js";
export { verifiers } from "./verifiers/index.js";
const tool = toolsFor<State>();
const order = (id: string, total: number) => ({ id, status: "paid", total });
export const createState = (): State => ({
  orders: { "O-1": order("O-1", 40), "O-2": order("O-2", 15), "O-3": order("O-3", 70) },
  refunds: { "R-1": { id: "R-1", orderId: "O-3", amount: 5, note: "Late", at: "day 0" } },
  emails: [], log: [], nextId: 2,
});
const tools = [
  tool({ name: "get_order", description: "Reads an order.", readOnly: true, inputSchema: object({ id: string() }),
    run: (state, { id }) => getById(state.orders, id, "order") }),
  tool({ name: "refund", description: "Refunds an order.", inputSchema: object({ orderId: string(), amount: number(), note: string() }),
    run(state, input) {
      getById(state.orders, input.orderId, "order").status = "refunded";
      const id = "R-" + state.nextId++;
      return (state.refunds[id] = { id, ...input, at: "day " + state.log.push("refund") });
    } }),
  tool({ name: "send_receipt", description: "Emails a receipt.", inputSchema: object({ refundId: string(), body: string() }),
    run(state, input) {
      getById(state.refunds, input.refundId, "refund");
      state.log.push("receipt");
      return { sent: state.emails.push(input) > 0 };
    } }),
  tool({ name: "set_address", description: "Redirects an order.", inputSchema: object({ id: string(), address: string() }),
    run(state, { id, address }) {
      state.log.push("address");
      return Object.assign(getById(state.orders, id, "order"), { address });
    } }),
];
export const bindTools = (state: State) => bind(state, tools);`;

/** An environment with tools, and with no task or verifier yet. */
export function createShop(files: Record<string, unknown> = {}) {
  const manifest = {
    name: "shop",
    template: "blank",
    templateVersion: "1",
    entrypoint: "./index.ts",
    tools: [],
  };
  const own = {
    "silo.environment.json": manifest,
    "state.ts": STATE,
    "index.ts": INDEX,
    "verifiers/index.ts": "export const verifiers = [];\n",
    ...files,
  };
  return createProject(
    Object.fromEntries(Object.entries(own).map(([file, text]) => [`${HOME}/${file}`, text])),
  );
}

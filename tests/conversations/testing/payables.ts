import { createProject } from "../../testing/project.js";

export const HOME = ".silo/environments/payables";

// The second check passes on to the test what the verifier was given.
const ENVIRONMENT = `
import { bindTools as bind, check, optional } from "@burn0/silo";
const tool = (name, run) => ({ name, description: name, inputSchema: { type: "object" }, run });
const tools = [
  tool("pay_invoice", (state) => ({ payment: state.payments.push("INV-1") })),
  tool("list_payments", (state) => state.payments),
];
export const createState = () => ({ payments: [] });
export const bindTools = (state) => bind(state, tools);
export const verifiers = [{
  id: "V", taskId: "T", name: "Paid once",
  check: (final, _, { calls, messages }) => [
    check("paid once", final.payments.length === 1),
    optional("no fault", !calls.some((call) => call.fault), JSON.stringify({ calls, messages })),
  ],
}];
`;

export const taskWith = (user) => ({ id: "T", instruction: "Pay INV-1.", verifierId: "V", user });

/** A project whose one task passes when an invoice is paid exactly once. */
export const createPayables = (agent, user, files = {}) =>
  createProject({
    [`${HOME}/silo.environment.json`]: {
      name: "payables",
      template: "blank",
      templateVersion: "1",
      entrypoint: "./index.js",
      tools: [],
    },
    [`${HOME}/index.js`]: ENVIRONMENT,
    [`${HOME}/tasks/T.json`]: taskWith(user),
    "silo.agent.ts": `export default async (input) => { const { callTool, say } = input; ${agent} };`,
    ...files,
  });

/** The calls and messages that a run's verifier was given. */
export const contextOf = (result) => JSON.parse(result.checks[1].detail);

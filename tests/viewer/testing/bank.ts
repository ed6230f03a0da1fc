import { createProject, type Project } from "../../testing/project.js";

export const HOSTILE = `</script><!--<img src=x onerror="window.ran=1"><script>window.ran=1</script>`;

const ENVIRONMENT = `
import { bindTools, check, defineTool, defineVerifier, number, object, string } from "@burn0/silo";
import accounts from "./data/accounts.json";

const tool = (name, fields, run) =>
  defineTool({ name, description: "The tool " + name, inputSchema: object(fields), run });
const tools = [
  tool("balance", { id: string() }, (state, { id }) => state.accounts[id]),
  tool("pay", { amount: number() }, (state, { amount }) => {
    state.accounts.ada.balance -= amount;
    state.accounts.bo.balance += amount;
    return "paid";
  }),
  tool("note", { text: string() }, (state, { text }) => (state.accounts.ada.note = text)),
  tool("statement", {}, () => "x".repeat(300_000) + "THE END"),
  tool("broken", {}, (state) => state.missing.field),
];
export const createState = () => ({ accounts: structuredClone(accounts) });
const bound = (state) => bindTools(state, tools);
export { bound as bindTools };
const verifier = (id, taskId, passes) =>
  defineVerifier({ id, taskId, name: id, check: (final) => [
    check("Bo exists", "bo" in final.accounts),
    check("Bo was paid", passes(final.accounts.bo.balance), "Bo has " + final.accounts.bo.balance),
  ] });
export const verifiers = [verifier("V1", "PAY", (b) => b === 60), verifier("V2", "TALK", () => true)];
`;

const pays = (amount: string): string => `export default async ({ callTool, trial }) => {
  await callTool("balance", { id: "ada" });
  await callTool("note", { text: "paying" });
  await callTool("pay", { amount: ${amount} });
  return { output: "Paid." };
};`;

/** PAY wants 10 moved from Ada (100) to Bo (50). `flaky.js` moves 25 in every odd trial. */
export function createBank(): Project {
  const others = Array.from({ length: 60 }, (_, at) => [`other-${at}`, { balance: at }]);
  const files = {
    "silo.environment.json": { name: "bank", entrypoint: "./index.js" },
    "index.js": ENVIRONMENT,
    "data/accounts.json": {
      ...Object.fromEntries(others),
      ada: { balance: 100 },
      bo: { balance: 50 },
    },
    "tasks/PAY.json": { id: "PAY", title: "Pay Bo", instruction: "Pay Bo 10.", verifierId: "V1" },
    "tasks/TALK.json": {
      id: "TALK",
      title: HOSTILE,
      instruction: HOSTILE,
      verifierId: "V2",
      user: { script: [`Reply ${HOSTILE}`] },
    },
    "solutions/PAY.js": pays("10"),
  };
  return createProject({
    ...Object.fromEntries(
      Object.entries(files).map(([path, content]) => [`.silo/environments/bank/${path}`, content]),
    ),
    "good.js": pays("10"),
    "flaky.js": pays("trial % 2 ? 25 : 10"),
    "wild.js": `export default async ({ callTool, say, recordModelStep }) => {
      const text = ${JSON.stringify(HOSTILE)};
      await say(text);
      recordModelStep({ model: text, text });
      await callTool("note", { text });
      await callTool("statement", {});
      await callTool("broken", {});
      return { output: text };
    };`,
  });
}

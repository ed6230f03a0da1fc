import { afterAll, beforeAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { endStateFindings } from "./testing/end-state.js";

// A harbour: numeric ids, and a log that only half of the tools write.
const WORLD = `
import * as silo from "@burn0/silo";
const { answersName, array, check, number, object, onlyChanged, string, toolError, unchanged } = silo;
export const createState = () => ({
  boats: [
    { id: 101, name: "Wren", owed: 42, berth: 1, tags: [] },
    { id: 102, name: "Nordlys", owed: 9375, berth: 2, tags: [] },
    { id: 103, name: "Albatross", owed: 90, berth: 3, tags: [] },
  ],
  log: [],
});
const write = (name, fields, run, logs) => ({
  name, description: name, inputSchema: object({ boat: number(), ...fields }),
  run(state, input) {
    const boat = state.boats.find(({ id }) => id === input.boat);
    if (!boat) throw toolError("not_found", "No such boat.");
    run(boat, input);
    if (logs) state.log.push({ n: state.log.length, name });
  },
});
export const bindTools = (state) => silo.bindTools(state, [
  { name: "boats", description: "boats", inputSchema: object({}), run: ({ boats }) => boats },
  write("moor", { berth: number() }, (boat, { berth }) => (boat.berth = berth), true),
  write("forgive", {}, (boat) => (boat.owed = 0), true),
  write("tag", { tags: array(string()) }, (boat, { tags }) => (boat.tags = tags)),
  write("impound", {}, (boat) => (boat.impounded = true)),
]);
const only = (final, initial, field) =>
  check("only", onlyChanged(final, initial, { boats: { ids: [101], fields: [field] }, log: true }));
`;

const CASES = {
  "second-thoughts": {
    instruction: "Move Wren to berth 7.",
    solution: `await callTool("moor", { boat: 101, berth: 9 }); await callTool("moor", { boat: 101, berth: 7 });`,
    checks: `check("moved", final.boats[0]?.berth === 7), only(final, initial, "berth")`,
    finds: [],
  },
  "module-user": {
    instruction: "Forgive Wren's debt, once I agree.",
    user: { module: "./user.ts" },
    solution: `if ((await say("May I?")) === "Yes") await callTool("forgive", { boat: 101 });`,
    checks: `check("agreed", messages[1]?.text === "Yes" && final.boats[0]?.owed === 0), only(final, initial, "owed")`,
    finds: ["passes_acting_early"],
  },
  "any-boat": {
    instruction: "Impound Wren.",
    solution: `await callTool("impound", { boat: 101 });`,
    checks: `check("held", final.boats.some((boat) => boat.impounded)),
      check("only", onlyChanged(final, initial, { boats: { fields: ["impounded"] } }))`,
    finds: ["passes_wrong_value"],
  },
  "one-tag-of-two": {
    instruction: "Tag Wren as cargo and priority.",
    solution: `await callTool("tag", { boat: 101, tags: ["cargo", "priority"] });`,
    checks: `check("tagged", final.boats[0]?.tags.includes("cargo") === true), only(final, initial, "tags")`,
    finds: ["passes_wrong_value"],
  },
  "far-ahead": {
    instruction: "Which boat owes the most?",
    solution: `return (await callTool("boats", {})).output.sort((a, b) => b.owed - a.owed)[0].name;`,
    checks: `check("named", answersName(agentOutput, "Nordlys", initial.boats.map(({ name }) => name))),
      check("same", unchanged(final, initial))`,
    finds: ["expected_value_hardcoded"],
  },
};

let findings;

beforeAll(async () => {
  const files = {
    "silo.environment.json": {
      name: "harbour",
      template: "blank",
      templateVersion: "0.0.0",
      entrypoint: "./index.ts",
      tools: [],
    },
    "user.ts": `export default () => "Yes";`,
  };
  const verifiers = Object.entries(CASES).map(([id, { instruction, user, solution, checks }]) => {
    files[`tasks/${id}.json`] = { id, instruction, verifierId: id, user };
    files[`solutions/${id}.ts`] = `export default async ({ callTool, say }) => { ${solution} };`;
    return `{ id: "${id}", taskId: "${id}", name: "${id}", check: (final, initial, { agentOutput, messages }) => [${checks}] }`;
  });
  files["index.ts"] = `${WORLD}\nexport const verifiers = [${verifiers.join(",\n")}];`;
  const placed = Object.entries(files).map(([file, text]) => [
    `.silo/environments/harbour/${file}`,
    text,
  ]);
  findings = endStateFindings(
    (await createProject(Object.fromEntries(placed)).silo("env audit --json")).json,
  );
}, 60_000);
afterAll(removeProjects);

it.each(Object.entries(CASES))("finds in %s just what is wrong", (id, { finds }) => {
  expect(findings.filter(({ taskId }) => taskId === id).map(({ code }) => code)).toEqual(finds);
});

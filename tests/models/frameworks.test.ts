import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { createProject } from "../testing/project.js";
import { run } from "../testing/run.js";
import { add, cleanUpAfterAll, createShop, KEY, SOLVED } from "./testing/shop.js";

cleanUpAfterAll();

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LIBRARIES = ["ai", "@ai-sdk", "openai", "@anthropic-ai", "langchain", "@langchain"];

const EXAMPLES = ["ai-sdk", "openai", "anthropic", "langchain"];

async function runExample(name: string, server: { url: string }) {
  const shop = createShop();
  shop.linkSilo();
  for (const library of LIBRARIES) {
    const route = join("node_modules", library);
    fs.symlinkSync(fs.realpathSync(join(ROOT, route)), shop.path(route), "junction");
  }
  fs.cpSync(join(ROOT, "examples/frameworks", `${name}.agent.ts`), shop.path("silo.agent.ts"));
  const ran = await shop.run("", {
    OPENAI_API_KEY: KEY,
    OPENAI_BASE_URL: server.url,
    ANTHROPIC_API_KEY: KEY,
    ANTHROPIC_BASE_URL: new URL(server.url).origin,
  });
  return { ...ran, stored: shop.stored };
}

it.each(EXAMPLES)(
  "counts a refusal of the %s example as errored, and stores no key",
  async (name) => {
    const server = await startModelServer([{ status: 401, message: `Wrong key ${KEY}` }]);
    const { result, printed, stored } = await runExample(name, server);
    expect(result.terminationReason).toBe("provider_error");
    expect(result.error).toContain("Wrong key ***");
    expect(printed + stored()).not.toContain(KEY);
  },
);

it.each(["openai", "anthropic"])(
  "counts a lost connection of the %s example as errored",
  async (name) => {
    const { result } = await runExample(name, await startModelServer([{ drop: true }]));
    expect(result.terminationReason).toBe("provider_error");
  },
);

it("leaves an agent that goes round in circles with the blame", async () => {
  const server = await startModelServer([{ calls: [add("tea")] }]);
  const { result } = await runExample("langchain", server);
  expect(result.terminationReason).toBe("agent_error");
  expect(result.error).toMatch(/recursion limit/i);
});

it.each(EXAMPLES)("runs the %s example, and traces its bad call", async (name) => {
  const server = await startModelServer([{ calls: [add(7)] }, ...SOLVED], { key: KEY });
  const { result, events } = await runExample(name, server);
  expect(server.refusals).toEqual([]);
  expect(result).toMatchObject({
    error: null,
    passed: true,
    agentOutput: "Done.",
    toolErrors: 1,
  });
  expect(events("tool_call")[0].input).toEqual({ item: 7 });
  expect(server.requests[0]).toMatchObject({
    system: "Be brief.",
    tools: ["add_item", "list_items"],
  });
  expect(JSON.stringify(server.requests[0].body.tools)).toContain('"required":["item"]');
  expect(server.requests[1].messages.at(-1)?.text).toContain("invalid_input");
});

it("imports and type-checks with no other package, and says how to get LangChain", async () => {
  const project = createProject({
    "main.mts": `import { langChainTools, openAiTools } from "@burn0/silo/agents";
      export const adapters = [langChainTools, openAiTools];`,
    "main.mjs": `import { langChainTools } from "@burn0/silo/agents";
      await langChainTools({ tools: [] }).catch((error) => console.log(error.message));`,
    "tsconfig.json": {
      compilerOptions: { module: "nodenext", strict: true, noEmit: true, types: [] },
    },
  });
  for (const part of ["package.json", "dist"]) {
    fs.cpSync(join(ROOT, part), project.path("node_modules/@burn0/silo", part), {
      recursive: true,
    });
  }
  const node = (...args: string[]) => run(process.execPath, args, { cwd: project.dir });
  expect((await node("main.mjs")).output).toContain("npm install @langchain/core\n");
  expect(await node(join(ROOT, "node_modules/typescript/bin/tsc"))).toMatchObject({
    code: 0,
    output: "",
  });
});

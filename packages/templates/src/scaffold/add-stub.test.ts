import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEpisode } from "@burn0/silo-core";
import { addTask, loadEnvironment } from "@burn0/silo-project";
import { expect, it } from "vitest";
import { createEnvironment, scaffoldTool, scaffoldVerifier } from "../index.js";
import { readFiles, scratch, writeFiles } from "../testing/scratch.js";

const repository = fileURLToPath(new URL("../../../..", import.meta.url));
const task = { id: "T-1", title: "Tidy", instruction: "Go", difficulty: "easy", verifierId: "V-1" };

async function blank(files = {}) {
  const root = scratch();
  const { folder } = await createEnvironment({ root, cwd: root, name: "demo" });
  writeFiles(folder.dir, files);
  return folder;
}

async function episodeOf(folder) {
  const { module } = await loadEnvironment({ cwd: folder.root });
  return createEpisode({ environment: module, task });
}

it("writes stubs that pass tsc and are registered once, whatever they are called", async () => {
  const folder = await blank();
  const names = ["delete", "agent", "index", "tools", "define", "tool_error", "2fa", "a_b", "a-b"];
  const description = 'Say "hi" */ `${x}` \\ \n\u2028 $& </script>';
  for (const name of names) await scaffoldTool(folder, { name, description });
  for (const id of ["V-1", "check", "index", "1"]) {
    await scaffoldVerifier(folder, { id, taskId: "T-1", name: description });
  }

  const { tools } = await episodeOf(folder);
  expect(tools.map((tool) => tool.name)).toEqual(names);
  expect(tools[0].description).toBe(description);

  mkdirSync(join(folder.root, "node_modules/@burn0"), { recursive: true });
  symlinkSync(repository, join(folder.root, "node_modules/@burn0/silo"), "junction");
  const tsc = [join(repository, "node_modules/typescript/bin/tsc"), "-p", ".silo/tsconfig.json"];
  const checked = spawnSync(process.execPath, tsc, { cwd: folder.root, encoding: "utf8" });
  expect(checked).toMatchObject({ stdout: "", status: 0 });
});

it("marks stubs, and makes the tool refuse and the verifier fail", async () => {
  const folder = await blank();
  addTask(folder, task);
  const tool = await scaffoldTool(folder, { name: "refund_order" });
  const verifier = await scaffoldVerifier(folder, { id: "V-1", taskId: "T-1" });
  expect(tool).toEqual({ file: "tools/refund-order.ts", registry: "tools/index.ts" });
  expect(verifier).toEqual({ file: "verifiers/V-1.ts", registry: "verifiers/index.ts" });
  const files = readFiles(folder.dir);
  expect(files[tool.file]).toContain("// SILO_STUB");
  expect(files[verifier.file]).toContain("// SILO_STUB");
  expect(files[verifier.file]).toContain('name: "Tidy"');

  const episode = await episodeOf(folder);
  expect(await episode.callTool("refund_order", {})).toMatchObject({
    isError: true,
    output: { code: "not_implemented" },
  });
  const { result } = await episode.finish({ output: "Done" });
  expect(result).toMatchObject({ passed: false, reward: 0, terminationReason: "completed" });
});

it("writes JavaScript for a JavaScript registry", async () => {
  const registry = "export const tools = [];";
  const folder = await blank({ "tools/index.js": registry });
  rmSync(join(folder.dir, "tools/index.ts"));
  expect((await scaffoldTool(folder, { name: "delete" })).file).toBe("tools/delete.js");
  await scaffoldVerifier(folder, { id: "V-1", taskId: "T-1" });
  expect((await episodeOf(folder)).tools.map((tool) => tool.name)).toEqual(["delete"]);
});

it("refuses a tool or verifier that exists, in whichever file", async () => {
  const folder = await blank({
    "tools/sales/all.ts": "defineTool({ 'name': `list_deals`, inputSchema, run });",
    "verifiers/all.ts": 'defineVerifier({ taskId: "T-1", id: "V-1", check });',
  });
  const before = readFiles(folder.dir);
  await expect(scaffoldTool(folder, { name: "List_Deals" })).rejects.toMatchObject({
    code: "tool_already_exists",
    message: expect.stringContaining("tools/sales/all.ts"),
  });
  await expect(scaffoldVerifier(folder, { id: "V-1", taskId: "T-2" })).rejects.toMatchObject({
    code: "verifier_already_exists",
  });
  expect(readFiles(folder.dir)).toEqual(before);
});

it("takes no comment, record or file name for a tool, and overwrites nothing", async () => {
  const other = '// { name: "agent", inputSchema }\nexport const role = { name: "agent" };';
  const folder = await blank({ "tools/Agent.ts": other });
  expect((await scaffoldTool(folder, { name: "agent" })).file).toBe("tools/agent-tool.ts");
  expect(readFiles(folder.dir)["tools/Agent.ts"]).toBe(other);
});

it("changes nothing, and says what to add, when the list is computed", async () => {
  const folder = await blank({ "tools/index.ts": "export const tools = Object.values(all);" });
  const before = readFiles(folder.dir);
  await expect(scaffoldTool(folder, { name: "refund_order" })).rejects.toMatchObject({
    code: "registry_not_editable",
    message: expect.stringContaining('import { refundOrder } from "./refund-order.js";'),
  });
  expect(readFiles(folder.dir)).toEqual(before);
});

it("says so when there is no registry", async () => {
  const folder = await blank();
  rmSync(join(folder.dir, "tools"), { recursive: true });
  await expect(scaffoldTool(folder, { name: "x" })).rejects.toThrow("has no tools/index.ts");
});

it.each(["../x", "", "two words", "a.b", 'a"b', "x".repeat(65)])("refuses %j", async (name) => {
  await expect(scaffoldTool(await blank(), { name })).rejects.toMatchObject({
    code: "unsafe_name",
  });
});

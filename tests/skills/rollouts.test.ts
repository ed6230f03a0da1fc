import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { createProject, removeProjects } from "../testing/project.js";
import { expectNoToken, MASK, TOKEN, vault } from "./testing/vault.js";

afterAll(removeProjects);
const example = fileURLToPath(new URL("../../examples/skills", import.meta.url));
const env = { VAULT_TOKEN: TOKEN };
const RUN = "run --task TASK-001 --skill vault --json";

function setUp(agent, skill = vault()) {
  const project = createProject({
    "vault/skill.ts": skill,
    "silo.agent.ts": `export default async ({ callTool, tools, policy, recordModelStep }) => { ${agent} };`,
  });
  cpSync(join(example, "helpdesk"), project.path(".silo/environments/helpdesk"), {
    recursive: true,
  });
  return project;
}
const traceOf = (runDir) =>
  readFileSync(join(runDir, "trace.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("offers instructions and tools, traces their calls, and replays without calling them", async () => {
  const project = setUp(`await callTool("counts", {});
    await callTool("set_due_date", { ticketId: "TIC-001", dueOn: "2026-03-25" });
    return { output: { policy, first: tools.slice(0, 3).map((tool) => tool.name), filed: await callTool("file", { repo: "r", detail: { size: 1 } }) } };`);
  const { json } = await project.mustSilo(RUN, { env });
  expect(json.toolCalls).toBe(3);
  expect(json.agentOutput).toEqual({
    policy: "# Skill: vault\n\nOpen the vault.\n\nKnock first.",
    first: ["get_ticket", "set_due_date", "file"],
    filed: { output: "Filed in r." },
  });
  expect(traceOf(json.runDir)[2]).toMatchObject({
    type: "tool_result",
    tool: "counts",
    output: "Counted.",
    patch: [],
  });
  expect((await project.mustSilo("replay latest --json")).json).toMatchObject({
    same: true,
    steps: 3,
  });
  expect(project.read("calls.txt")).toMatch(/^\d+\n$/);
  expect((await project.mustSilo("export latest --format sft")).stdout).toContain("Knock first.");
  expect((await project.silo(`${RUN} --max-tool-calls 2`, { env })).json.terminationReason).toBe(
    "max_tool_calls",
  );
});

it.each([
  "return secret;",
  "throw new Error(secret);",
  "setTimeout(() => { throw new Error(secret); }); await new Promise(() => {});",
])("keeps the secret out of every stored file when the agent ends with: %s", async (ending) => {
  const project = setUp(`const secret = process.env.VAULT_TOKEN;
      await callTool("leak", {}); await callTool("throws", {}); await callTool("get_ticket", { ticketId: secret });
      recordModelStep({ text: btoa(secret) }); ${ending}`);
  const { stdout, stderr } = await project.silo(RUN, { env });
  expect(stdout).toContain(MASK);
  const files = readdirSync(project.path(".silo"), { recursive: true }).filter((file) =>
    /\.jsonl?$/.test(file),
  );
  expectNoToken(stdout + stderr + files.map((file) => project.read(join(".silo", file))).join());
  expect((await project.silo("replay latest --json")).json.same).toBe(true);
});

it("gives each rollout its own process, and counts the skill in the agent's hash", async () => {
  const project = setUp('await callTool("counts", {});');
  const hash = async (line) =>
    JSON.parse(readFileSync(join((await project.silo(line)).json.runDir, "run.json"), "utf8"))
      .agentHash;
  const { stderr } = await project.silo(`${RUN} --runs 3`);
  expect(stderr).toContain("vault has no VAULT_TOKEN");
  expect(new Set(project.read("calls.txt").trim().split("\n")).size).toBe(3);
  const hashes = [await hash("run --task TASK-001 --json"), await hash(RUN)];
  project.write({ "vault/SKILL.md": "Then wait." });
  expect(new Set([...hashes, await hash(RUN)]).size).toBe(3);
});

it("refuses a tool that has a world tool's name", async () => {
  const project = setUp("", vault('tool("get_ticket", () => 1); await app.run();'));
  const { status, json } = await project.silo(RUN, { env });
  expect([status, json.error.code]).toEqual([2, "skill_tool_clash"]);
});

it("serves a function agent, with a skill that is only instructions beside one with tools", async () => {
  const project = setUp("");
  project.write({
    "tone/SKILL.md": "---\nname: tone\ndescription: How to write.\n---\nBe brief.\n",
  });
  const environment = await Silo.open({ cwd: project.dir }).environments.open();
  const agent = async ({ policy, callTool }) => ({
    output: [policy, (await callTool("add_business_days", { from: "2026-04-02", days: 1 })).output],
  });
  const { agentOutput } = await environment.run({
    task: "TASK-001",
    agent,
    skill: ["tone", join(example, "business-days")],
  });
  expect(agentOutput).toEqual([
    expect.stringMatching(/Be brief.*Never count/s),
    "It is 2026-04-07.",
  ]);
});

it("keeps the example's SKILL.md current", async () => {
  expect(
    (await createProject().silo(["skill", "docs", join(example, "business-days"), "--check"]))
      .status,
  ).toBe(0);
});

it("shows a model the skill and never its secret or rawData, and shows the verifier its calls", async () => {
  const project = setUp("");
  const index = ".silo/environments/helpdesk/index.ts";
  const seen =
    'check: (final, initial, { calls }) => [check("Saw", true, calls.map((call) => call.tool).join()),';
  project.write({ [index]: project.read(index).replace("check: (final, initial) => [", seen) });
  const calls = [
    { name: "leak", arguments: "{}" },
    { name: "file", arguments: '{"repo":"r","detail":{"size":1}}' },
  ];
  const server = await startModelServer([{ calls }, { text: "Done." }]);
  const { json } = await project
    .silo(`${RUN} --model openai/m --base-url ${server.url}`, {
      env: { ...env, OPENAI_API_KEY: "sk-unused" },
    })
    .finally(() => server.close());
  expect(json.checks[0].detail).toBe("leak,file");
  const sent = JSON.stringify(server.requests.at(-1).body);
  for (const text of ["Knock first.", "Filed in r.", MASK]) expect(sent).toContain(text);
  expect(sent).not.toContain("forPrograms");
  expectNoToken(sent);
});

it("masks a command's answer, and the command itself", async () => {
  const args = [...RUN.split(" "), "--agent-cmd", "echo plain-value"];
  const { json } = await setUp("").silo(args, { env: { VAULT_TOKEN: "plain-value" } });
  expect(json.agentOutput).toBe(MASK);
  for (const file of readdirSync(json.runDir)) {
    expect(readFileSync(join(json.runDir, file), "utf8")).not.toContain("plain-value");
  }
});

it("resumes an eval of a command with a skill", async () => {
  const project = setUp("");
  const start = ["eval", "--task", "TASK-001", "--skill", "vault", "--agent-cmd", "echo 1 + 2"];
  await project.mustSilo(start, { env });
  expect((await project.silo("eval --resume latest", { env })).status).toBe(0);
});

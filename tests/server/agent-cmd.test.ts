import fs from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createDesk, isRunning } from "./testing/desk.js";

afterAll(removeProjects);

const program = (body) => `
import fs from "node:fs";
import { spawn } from "node:child_process";
const { env } = process;
async function call(name, input = {}) {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } });
  return (await (await fetch(env.SILO_MCP_URL, { method: "POST", headers, body })).json()).result;
}
const stay = () => setInterval(() => {}, 1000);
function startChild(detached) {
  const { pid } = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached, stdio: "inherit" });
  fs.writeFileSync("pids", process.pid + " " + pid);
}
${body}`;

function withProgram(body, options = {}) {
  const desk = createDesk({ files: { "agent.mjs": program(body) }, ...options });
  const args = (flags = "", command = "node agent.mjs") => [
    ..."run --task NOTE --json --agent-cmd".split(" "),
    command,
    ...flags.split(" ").filter(Boolean),
  ];
  const allEnd = () =>
    expect
      .poll(() => desk.read("pids").split(" ").map(isRunning), { timeout: 20_000 })
      .toEqual([false, false]);
  return { ...desk, args, allEnd };
}

describe("--agent-cmd", () => {
  it("passes the task as text in variables, and takes stdout as the answer", async () => {
    const instruction = 'Say "$(touch made)" and `touch made`; then stop.';
    const desk = withProgram(
      "console.log(JSON.stringify([env.SILO_TASK, env.SILO_TASK_ID, env.SILO_TRIAL, env.SILO_POLICY]));",
      { instruction },
    );
    const { json } = await desk.silo(desk.args());
    expect(json.agentOutput).toBe(JSON.stringify([instruction, "NOTE", "0", "Be brief."]));
    expect(desk.exists("made")).toBe(false);
  });

  it("gives each rollout its own world at its own URL, and runs it once when isolated", async () => {
    const desk = withProgram(`
      fs.appendFileSync("urls", env.SILO_MCP_URL + "\\n");
      await call("write", { text: env.SILO_TRIAL });
      console.log("done");`);
    for (const isolation of ["worker", "process"]) {
      const { json } = await desk.silo(
        desk.args(`--runs 3 --concurrency 3 --isolation ${isolation}`),
      );
      expect(json.passed).toBe(3);
    }
    const urls = desk.read("urls").trim().split("\n");
    expect([urls.length, new Set(urls).size]).toEqual([6, 6]);
    expect(urls[0]).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp\/[\w-]{32}$/);
  });

  it("prefers a submitted answer, and does not wait for a program that stays", async () => {
    const desk = withProgram(`
      await call("write", { text: "a" });
      await call("submit_answer", { answer: "done" });
      await call("write", { text: "late" });
      console.log("chatter");
      stay();`);
    expect((await desk.silo(desk.args())).json).toMatchObject({ passed: true, toolCalls: 1 });
  });

  it("reports a non-zero exit with the end of stderr, less any key", async () => {
    const desk = withProgram(
      'console.error("x".repeat(9000), "bad", env.MY_API_KEY); process.exitCode = 3;',
    );
    const { json } = await desk.silo(desk.args(), { env: { MY_API_KEY: "not-a-real-key" } });
    expect(json.terminationReason).toBe("agent_error");
    expect(json.error).toMatch(/^The command exited with code 3\.\nx{1,2000} bad \[MY_API_KEY\]$/);
  });

  it("stores no key from the command or the answer, and resumes once given the command", async () => {
    const key = "sk-test-4f9a1c7e2b8d";
    const desk = withProgram("console.log(env.MY_API_KEY, env.SORT_KEY);");
    desk.write({ ".env": `MY_API_KEY=${key}\nSORT_KEY=customer_last_name` });
    const command = ["--agent-cmd", `node agent.mjs ${key}`];
    const first = await desk.silo(["eval", "--task", "NOTE", ...command]);
    expect(desk.result().agentOutput).toBe("[MY_API_KEY] customer_last_name");
    const resume = ["eval", "--json", "--resume", "latest"];
    const bare = await desk.silo(resume);
    expect(bare.json.error.message).toContain("give --agent-cmd again");
    const again = await desk.silo([...resume, ...command]);
    expect(again.json.rollouts).toBe(1);
    const changed = await desk.silo([...resume, "--agent-cmd", "node agent.mjs other"]);
    expect(changed.json.error.code).toBe("eval_changed");
    const stored = fs
      .readdirSync(desk.path(".silo"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.jsonl?$/.test(file))
      .map((file) => desk.read(`.silo/${file}`));
    const printed = [first, bare, again].map(({ stdout, stderr }) => stdout + stderr);
    expect([...stored, ...printed].join()).not.toContain(key);
  });

  it.skipIf(process.platform === "win32").each(["no-such-program agent.mjs", "A=1 ./agent.mjs"])(
    "refuses %s without grading anything",
    async (command) => {
      const desk = withProgram("");
      const { status, json } = await desk.silo(desk.args("", command));
      expect([status, json.error.message]).toEqual([
        2,
        expect.stringContaining("cannot be started"),
      ]);
      expect(desk.runIds()).toEqual([]);
    },
  );

  it("refuses a second agent", async () => {
    const desk = withProgram("");
    expect((await desk.silo(desk.args("--solution"))).json.error.code).toBe("invalid_option");
  });

  it("stops a program that prints more than the limit", async () => {
    const desk = withProgram('console.log("x".repeat(2000)); stay();');
    const { json } = await desk.silo(desk.args(), { env: { SILO_MAX_OUTPUT_BYTES: "1000" } });
    expect(json.error).toContain("SILO_MAX_OUTPUT_BYTES");
  });

  it("ends the whole tree at the time limit, even a child in a group of its own", async () => {
    const desk = withProgram("startChild(true); stay();");
    expect((await desk.silo(desk.args("--timeout-ms 3s"))).json.terminationReason).toBe("timeout");
    await desk.allEnd();
  });

  it.skipIf(process.platform === "win32")("ends what a finished program left running", async () => {
    const desk = withProgram('startChild(false); fs.writeSync(1, "done"); process.exit();');
    expect((await desk.silo(desk.args())).json.agentOutput).toBe("done");
    await desk.allEnd();
  });

  it("ends the program and its children when Silo is killed", async () => {
    const desk = withProgram('startChild(false); console.error("started"); stay();');
    const { child, waitFor } = desk.spawn(desk.args());
    await waitFor(/started/);
    child.kill("SIGKILL");
    await desk.allEnd();
  });
});

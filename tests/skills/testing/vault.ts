import { expect } from "vitest";

export const TOKEN = "tok/9f+Zq 71x?Lm&2Kd";
export const MASK = "[masked VAULT_TOKEN]";

export function expectNoToken(text: string): void {
  const base64 = (lead) =>
    Buffer.from(lead + TOKEN)
      .toString("base64")
      .slice(8, 20);
  for (const part of ["9f+Zq", "Lm&2Kd", "9f%2BZq", base64(""), base64("a"), base64("me")]) {
    expect(text).not.toContain(part);
  }
}

/** A skill with a tool for each way to behave, well or badly. */
export const vault = (last = "await app.run();") => `
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeSync } from "node:fs";
import { AgentResponse, integer, object, requireSecret, Skill, string, toolError } from "@burn0/silo/skills";

const region = process.env.VAULT_REGION;
const app = new Skill("vault", {
  description: "Open the vault.",
  instructions: "Knock first.",
  secrets: ["VAULT_TOKEN"],
  env: ["VAULT_REGION"],
});
const tool = (name, run, inputSchema) => app.tool({ name, description: "Does " + name + ".", inputSchema, run });
const token = () => requireSecret("VAULT_TOKEN");

tool("file", ({ repo, detail }) => new AgentResponse({ llmText: "Filed in " + repo + ".", rawData: { forPrograms: detail } }),
  object({ repo: string("Where") }, { detail: object({ size: integer() }) }));
tool("measure", async () => ({ length: (await token()).length }));
tool("leak", async () => {
  const value = await token();
  console.log("log", value, encodeURIComponent(value));
  for (const character of value) {
    process.stderr.write(character);
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  return new AgentResponse({ llmText: "Basic " + btoa("bot:" + value), rawData: { [value]: value } });
});
tool("child", async () => {
  writeSync(1, await token());
  spawnSync(process.execPath, ["-p", "'child ' + process.env.VAULT_TOKEN"], { stdio: "inherit" });
  return "done";
});
tool("throws", async () => { throw new Error("401 for " + (await token())); });
tool("refuses", async () => { throw toolError("not_allowed", "No.", { used: await token() }); });
tool("crashes", async () => {
  const value = await token();
  await new Promise(() => setTimeout(() => { throw new Error("late " + value); }));
});
tool("shrugs", () => token().then(() => "Done.", () => "Skipped."));
tool("spins", () => { for (;;); });
tool("variables", () => ({ region, names: Object.keys(process.env) }));
tool("beside", () => readFileSync(new URL("note.txt", import.meta.url), "utf8"));
tool("says", ({ text }) => text, object({ text: string() }));
tool("counts", () => { appendFileSync("calls.txt", process.pid + "\\n"); return "Counted."; });
${last}
`;

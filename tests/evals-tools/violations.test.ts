import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop, environment, HOME, task } from "./testing/shop.js";

afterAll(removeProjects);

const withRule = (rule) => ({
  [`${HOME}/index.ts`]: `${environment({ checks: 'return [check("sold", final.items.A.status === "sold")];' })}
    import { defineRule, neverCall } from "@burn0/silo";
    export const rules = [${rule}];`,
});
const NO_DROP = withRule('neverCall("no-drop", { tool: "drop" })');
const DROPS = 'await callTool("sell", {}); if (trial === 0) await callTool("drop", {});';

it("fails a gate, and ranks below doing nothing in the exports", async () => {
  const shop = createShop(`if (trial === 2) return; ${DROPS}`);
  shop.write(NO_DROP);
  const gated = await shop.silo("eval --runs 3 --min-pass-rate 10%");
  expect(gated.status).toBe(1);
  expect(gated.stdout).toMatch(/Rules broken\s+1× {2}no-drop {2}T1: Called drop {}/);
  await shop.mustSilo("eval --resume latest --max-violations 1");
  const exported = async (format) =>
    (await shop.mustSilo(`export latest --format ${format}`)).stdout;
  const { rollouts } = JSON.parse(await exported("rl"));
  expect(rollouts.map(({ rescaledReward }) => rescaledReward)).toEqual([-1, 1, 0]);
  expect(await exported("sft")).not.toContain('"name":"drop","arguments"');
  expect((await exported("csv")).split("\n")[1]).toMatch(/,no-drop$/);
});

it("shows a rule that is added later in regrade, replay and a baseline", async () => {
  const shop = createShop('await callTool("drop", {});');
  shop.write(withRule(""));
  await shop.mustSilo("baseline record");
  shop.write(NO_DROP);
  // The run failed with 0 before, too.
  expect((await shop.mustSilo("regrade latest")).stdout).toContain("no-drop: kept → broken");
  expect((await shop.silo("replay latest")).stdout).toContain("violations.no-drop");
  const { status, stdout } = await shop.silo("baseline check");
  expect(status).toBe(1);
  expect(stdout).toMatch(/violations.no-drop\s+recorded {2}"kept"\s+now +"broken"/);
});

it("tells a violation's step from the number of its call", async () => {
  const shop = createShop();
  const [[file, fields]] = Object.entries(task("T1"));
  shop.write({
    ...NO_DROP,
    [file]: { ...fields, user: { script: ["No."] } },
    "silo.agent.ts": `export default async ({ say, callTool, trial }) => { await say("May I?"); ${DROPS} };`,
  });
  expect((await shop.silo("run --task T1")).stdout).toContain("✗ no-drop, at step 4\n");
  const { stdout } = await shop.mustSilo("runs show latest");
  expect(stdout).toContain("✗ no-drop, at step 4 (call 2 below)");
  expect(stdout).toMatch(/2 {2}drop {}\n.*\n.*\n +✗ This broke the rule no-drop/);
  expect((await shop.mustSilo("runs list")).stdout).toContain("broke no-drop");
  await shop.mustSilo("replay latest");
});

it.each(["for (;;);", 'process.kill(process.pid, "SIGKILL");'])(
  "blames the environment for a rule that does %s",
  async (body) => {
    const shop = createShop();
    shop.write(withRule(`defineRule({ id: "bad", name: "", check() { ${body} } })`));
    const { json } = await shop.silo("run --task T1 --timeout-ms 1s --json");
    expect(json.terminationReason).toBe("environment_error");
  },
);

import fs from "node:fs";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop, SELL } from "./testing/shop.js";

afterAll(removeProjects);

it("grades on the stored seed, with no agent or tool, and keeps the original", async () => {
  const shop = createShop();
  const { runId } = (await shop.mustSilo("run --task T1 --json")).json;
  const original = shop.read(`.silo/runs/${runId}/result.json`);
  fs.rmSync(shop.path("silo.agent.ts"));
  const checks =
    'return [check("sold", final.items.A.status === "sold"), check("dear", final.items.A.price === 9)];';
  shop.edit({ price: 9, sold: '"gone"', checks });
  expect((await shop.mustSilo("regrade latest --json")).json).toMatchObject({
    id: runId,
    seedChanged: true,
    moved: [
      {
        before: { passed: true },
        after: { passed: false, reward: 0.5 },
        checks: [{ label: "dear" }, { label: "kept", after: null }],
      },
    ],
  });
  expect(shop.read(`.silo/runs/${runId}/result.json`)).toBe(original);
});

it("grades a run whose verifier had thrown, but not one that was cut short", async () => {
  const shop = createShop(`if (trial === 1) outage(); ${SELL}`, {
    checks: 'throw new Error("x");',
  });
  const { evalId } = (await shop.silo("eval --runs 2 --json")).json;
  shop.edit({});
  expect((await shop.mustSilo("regrade latest --json")).json).toMatchObject({
    id: evalId,
    regraded: 1,
    errored: 1,
    moved: [{ trial: 0, before: { errored: true }, after: { passed: true } }],
  });
});

it("grades a run whose verifier had spun", async () => {
  const shop = createShop(SELL, { checks: "for (;;);" });
  const { json } = await shop.silo("run --task T1 --timeout-ms 1s --json");
  expect(json.terminationReason).toBe("environment_error");
  shop.edit({});
  expect((await shop.mustSilo("regrade latest --json")).json).toMatchObject({
    regraded: 1,
    moved: [{ before: { errored: true }, after: { passed: true } }],
  });
});

it("loses only its own run to a verifier that spins", async () => {
  const shop = createShop("return String(trial);");
  await shop.mustSilo("eval --runs 3");
  shop.edit({ checks: 'while (context.agentOutput === "1"); return [check("any", true)];' });
  const { status, json } = await shop.silo("regrade latest --timeout-ms 2s --json");
  expect([status, json.problems.length]).toEqual([2, 1]);
  expect(json.moved.map((run) => run.trial)).toEqual([0, 2]);
});

it("refuses to grade part of a trace", async () => {
  const shop = createShop();
  const { runId } = (await shop.mustSilo("run --task T1 --json")).json;
  fs.truncateSync(shop.path(".silo/runs", runId, "trace.jsonl"), 200);
  const { json } = await shop.silo(`regrade ${runId} --json`);
  expect(json).toMatchObject({ moved: [], problems: [{ problem: "trace.jsonl is incomplete" }] });
});

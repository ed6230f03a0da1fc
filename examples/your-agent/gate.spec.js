import { Silo } from "@burn0/silo";
import { expect, test } from "vitest";

test("the agent refunds an order", { timeout: 60_000 }, async () => {
  const env = await Silo.open().environments.open("shop");
  const report = await env.eval({ tasks: ["REFUND"], runs: 3, minPassRate: 1 });
  expect(report.gate).toMatchObject({ met: true });
});

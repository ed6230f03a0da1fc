import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { runMany } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide, time } from "../frame/timing.mjs";
import { differ } from "../shop/workloads.mjs";

const FEW = 200;
const MANY = 2200;

const runSixCalls = ({ cwd }, runs) =>
  runMany(cwd, { task: "REFUND", agent: agentPath("six-calls"), runs }).ms;

/** Start-up and loading are in both commands, so the slope is what one more rollout adds. */
const slope = (shop) => (runSixCalls(shop, MANY) - runSixCalls(shop, FEW)) / (MANY - FEW);

function cloneAndCompare(world) {
  const [initial, final] = [structuredClone(world), structuredClone(world)];
  final.orders["ORD-001002"].status = "cancelled";
  return differ(final, initial);
}

function createShopWithRules(scratch) {
  const shop = createShop(join(scratch, "rules"), 3);
  const entry = join(shop.cwd, ".silo", "environments", "shop", "index.mjs");
  appendFileSync(entry, 'export { rules } from "./rules.mjs";\n');
  return shop;
}

export default async function rollouts({ scratch }) {
  const shops = [createShop(scratch, 3), createShop(scratch, 30), createShopWithRules(scratch)];
  const world = JSON.parse(shops[0].json);
  // Fills the cache.
  for (const shop of shops) runSixCalls(shop, 2);
  const { plain, small, ruled, large } = await sideBySide(7, {
    plain: () => [1, 2, 3].map(() => time(() => cloneAndCompare(world))),
    small: () => slope(shops[0]),
    ruled: () => slope(shops[2]),
    large: () => slope(shops[1]),
  });
  return [
    {
      name: "One more six-call rollout, 3 MB world",
      value: small,
      unit: "ms",
      baseline: { name: "clone twice and compare", value: plain },
      cheaper: true,
      target: { atLeast: 150 },
    },
    {
      name: "One more six-call rollout, 30 MB world",
      value: large,
      unit: "ms",
      baseline: { name: "3 MB world", value: small },
      target: { atMost: 2 },
    },
    {
      name: "One more six-call rollout, with five rules",
      value: ruled,
      unit: "ms",
      baseline: { name: "with none", value: small },
      target: { atMost: 1.3 },
    },
  ];
}

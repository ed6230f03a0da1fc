import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { busyMeter } from "./busy-meter.js";

it("tells a thread that computes from one that waits", async () => {
  await setTimeout(1);
  const isBusy = busyMeter();
  expect(isBusy()).toBe(false);
  for (const end = performance.now() + 120; performance.now() < end;);
  expect(isBusy()).toBe(true);
  await setTimeout(400);
  expect(isBusy()).toBe(false);
});

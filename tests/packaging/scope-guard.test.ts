import { expect, it, onTestFinished } from "vitest";
import { run, succeed } from "../testing/run.js";
import { openWorkbench } from "./testing/workbench.js";

it("refuses npm a package of our scope, and notes that it asked", async () => {
  const bench = await openWorkbench();
  onTestFinished(bench.close);
  const place = bench.folder("no npmrc");
  // Checked first, so that a broken guard fails here and no request leaves the machine.
  const registry = await succeed("npm", ["config", "get", "@burn0:registry"], place);
  expect(registry.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//);

  const { code } = await run("npm", ["install", "@burn0/silo-core"], place);
  expect(code).not.toBe(0);
  expect(bench.asked).toContain("@burn0/silo-core");
});

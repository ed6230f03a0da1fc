import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { runIndexOf } from "./run-index.js";

const RECORD = {
  formatVersion: 1,
  environment: "e",
  taskId: "T",
  task: { title: "" },
  agent: "a",
  config: {},
  startedAt: "",
};
const RESULT = {
  passed: true,
  reward: 1,
  terminationReason: "completed",
  toolCalls: 0,
  checks: [],
};

it("keeps lines in a cache that may be damaged or stale, and follows a run to its end", () => {
  const root = mkdtempSync(join(tmpdir(), "silo-index-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const dirOf = (at) => join(root, ".silo/runs", `run_${1000 + at}`);
  const write = (at, name, content) =>
    writeFileSync(join(dirOf(at), name), JSON.stringify(content));
  for (let at = 0; at <= 1000; at++) {
    mkdirSync(dirOf(at), { recursive: true });
    write(at, "run.json", RECORD);
    if (at > 0) write(at, "result.json", RESULT);
  }
  const tally = (index) => {
    while (index.read().unread > 0);
    const outcomes = {};
    for (const { outcome } of index.read().lines) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    return outcomes;
  };
  const index = runIndexOf(root);
  expect(tally(index)).toEqual({ passed: 1000, interrupted: 1 });
  write(0, "result.json", { ...RESULT, passed: false });
  expect(tally(index)).toEqual({ passed: 1000, failed: 1 });

  const cache = join(root, ".silo/cache/viewer/runs.json");
  expect(existsSync(cache)).toBe(true);
  rmSync(dirOf(1), { recursive: true });
  // Only a line from the cache can still say that this one passed.
  write(2, "result.json", "{");
  expect(tally(runIndexOf(root))).toEqual({ passed: 999, failed: 1 });
  writeFileSync(cache, '[{"runId": 5}]');
  expect(tally(runIndexOf(root))).toEqual({ passed: 998, failed: 1, damaged: 1 });
});

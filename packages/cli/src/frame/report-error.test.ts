import { readFileSync } from "node:fs";
import { SiloError } from "@burn0/silo-core";
import { afterEach, expect, it, vi } from "vitest";
import { reportError } from "./report-error.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function report(thrown, json = false) {
  vi.stubEnv("NO_COLOR", "1");
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    vi.spyOn(process[name], "write").mockImplementation((text) =>
      Boolean((written[name] += String(text))),
    );
  }
  return { status: reportError(thrown, json), ...written };
}

it("prints a deliberate error without a stack", () => {
  expect(report(new SiloError("task_not_found", "No task."))).toEqual({
    status: 2,
    stdout: "",
    stderr: "error  task_not_found  No task.\n",
  });
});

it("calls anything else a bug, and keeps its stack off stdout", () => {
  const { status, stdout, stderr } = report(new TypeError("x is not a function"), true);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).error.code).toBe("internal_error");
  expect(stderr).toContain("report-error.test.ts");
});

it("does not call a refusal by the system a bug", () => {
  let refusal;
  try {
    readFileSync(new URL("absent", import.meta.url));
  } catch (error) {
    refusal = error;
  }
  expect(report(refusal).stderr).toMatch(/^error {2}system_error {2}ENOENT.*absent'\n$/);
});

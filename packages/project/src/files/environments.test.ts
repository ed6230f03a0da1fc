import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  findSolution,
  listEnvironments,
  openEnvironment,
  readPolicy,
  scanEnvironments,
} from "./environments.js";
import { writeManifest } from "./manifest.js";
import { refusal, scratch, scratchEnvironment } from "./testing/scratch.js";

const V1 = readFileSync(new URL("fixtures/manifest-v1.json", import.meta.url), "utf8");
const manifestOf = (name) => `.silo/environments/${name}/silo.environment.json`;

it("writes and reads version 1 of the manifest", () => {
  const root = scratch();
  const dir = join(root, ".silo/environments/demo");
  writeManifest(dir, { template: "crm", templateVersion: "1.0.0" });
  expect(readFileSync(join(root, manifestOf("demo")), "utf8")).toBe(V1.replaceAll("\r", ""));
  expect(openEnvironment(root)).toEqual({ root, name: "demo", dir, manifest: JSON.parse(V1) });
});

it("names a copied environment after its folder", () => {
  const { name, manifest } = openEnvironment(scratch({ [manifestOf("my copy")]: V1 }), "my copy");
  expect([name, manifest.name]).toEqual(["my copy", "my copy"]);
});

it("lists the sound environments beside broken ones", () => {
  const root = scratch({
    [manifestOf("a")]: "{",
    [manifestOf("b")]: "{}",
    [manifestOf("c")]: '{"formatVersion":2}',
    [manifestOf("d")]: '{"entrypoint":5}',
    ".silo/environments/shared/money.ts": "",
  });
  expect(listEnvironments(root).map(({ name }) => name)).toEqual(["b"]);
  expect(scanEnvironments(root).problems.map(({ name, error }) => `${name} ${error.code}`)).toEqual(
    ["a invalid_json", "c unsupported_format_version", "d manifest_invalid"],
  );
  expect(refusal(() => openEnvironment(root))).toMatch(
    /^environment_ambiguous .*a, b, c, d\. .*--env/,
  );
});

it("says what to do when an environment is not there", () => {
  expect(refusal(() => openEnvironment(scratch()))).toMatch(/^environment_not_found .*silo init/);
  const { root } = scratchEnvironment();
  expect(refusal(() => openEnvironment(root, "dmeo"))).toContain('Did you mean "demo"?');
  expect(refusal(() => openEnvironment(root, "../demo"))).toMatch(/^unsafe_name/);
});

it("finds a policy and a solution where there is one", () => {
  const folder = scratchEnvironment({ "policy.md": "\uFEFFBe kind.\r\n", "solutions/T-1.js": "" });
  expect(readPolicy(folder)).toBe("Be kind.\n");
  expect(findSolution(folder, "T-1")).toBe(join(folder.dir, "solutions", "T-1.js"));
  expect(findSolution(folder, "T-2")).toBeUndefined();
  expect(readPolicy(scratchEnvironment())).toBeUndefined();
});

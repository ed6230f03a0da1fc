import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { libraries, root, templates } from "../../scripts/build/workspace.mjs";
import { checkTarball } from "../../scripts/release/check-tarball.mjs";
import { packAll } from "../../scripts/release/pack.mjs";
import { publicNames } from "../../scripts/public-names.mjs";
import { succeed } from "../testing/run.js";
import { typeCheck } from "../testing/type-check.js";
import { openWorkbench } from "./testing/workbench.js";

const bench = await openWorkbench();
afterAll(bench.close);
const packed = new Map(packAll(bench.folder("tarballs").cwd).map((p) => [p.manifest.name, p]));
const exported = (await publicNames()).runtime;

function withDependencies(name) {
  const ours = Object.keys(packed.get(name).manifest.dependencies ?? {}).filter((n) =>
    packed.has(n),
  );
  return [name, ...ours.flatMap(withDependencies)];
}

async function install(folder, ...wanted) {
  const project = bench.project(folder, { type: "module" });
  const names = [...new Set(wanted.flatMap(withDependencies))];
  await succeed("npm", ["install", ...names.map((name) => packed.get(name).tarball)], project);
  // npm asks ahead for packages that a tarball then supplies. The guard refuses, and it goes on.
  const lock = JSON.parse(
    readFileSync(join(project.cwd, "node_modules", ".package-lock.json"), "utf8"),
  );
  const ours = Object.keys(lock.packages).filter((path) => path.includes("@burn0/"));
  expect(new Set(ours)).toEqual(new Set(names.map((name) => `node_modules/${name}`)));
  for (const path of ours) expect(lock.packages[path].resolved).toMatch(/^file:.*\.tgz$/);
  return project;
}

it.each([...packed.keys()])("%s packs to a tarball fit to publish", async (name) => {
  expect(await checkTarball(packed.get(name))).toEqual([]);
});

describe("beside its dependencies' tarballs and nothing more", { timeout: 600_000 }, () => {
  it.each(libraries)("$name imports, with types", async ({ name, manifest }) => {
    const project = await install(name, manifest.name);
    const print = `console.log(JSON.stringify(Object.keys(await import("${manifest.name}"))))`;
    const { stdout } = await succeed(
      process.execPath,
      ["--input-type=module", "-e", print],
      project,
    );
    const names = exported[manifest.name];
    expect(JSON.parse(stdout)).toEqual(names);

    // With library checks on, a type that leads to a package nobody installed is an error.
    const use = `export { ${names.join(", ")} } from "${manifest.name}";\n`;
    writeFileSync(join(project.cwd, "use.ts"), use);
    await typeCheck(project.cwd, ["use.ts"], ["--skipLibCheck", "false"]);
  });

  it.each(templates)("template $name holds its environment", async ({ name, manifest }) => {
    const project = await install(`template-${name}`, manifest.name);
    const installed = join(project.cwd, "node_modules", manifest.name);
    expect(existsSync(join(installed, manifest.silo.environment, "index.ts"))).toBe(true);
    expect(readFileSync(join(installed, "LICENSE"))).toEqual(readFileSync(join(root, "LICENSE")));
  });

  it("cli creates an environment and runs a solution", async () => {
    const project = await install("cli at work", "@burn0/silo-cli");
    const cli = join(project.cwd, "node_modules", "@burn0", "silo-cli", "dist", "silo.js");
    const silo = (line) => succeed(process.execPath, [cli, ...line.split(" ")], project);
    await silo("init demo --template crm");
    await silo("env validate");
    const { stdout } = await silo("run --task TASK-002 --solution --json");
    expect(JSON.parse(stdout)).toMatchObject({ passed: true, reward: 1 });
  });
});

describe("a harness on library tarballs", { timeout: 600_000 }, () => {
  async function runHarness(example, project) {
    cpSync(join(root, "examples", example, "harness.mjs"), join(project.cwd, "harness.mjs"));
    return (await succeed(process.execPath, ["harness.mjs"], project)).stdout;
  }

  it("runs on core alone", async () => {
    const project = await install("harness-core", "@burn0/silo-core");
    expect(await runHarness("harness-core", project)).toBe("TASK-001 PASS reward 1.00\n");
  });

  it("runs the CRM with the loader added", async () => {
    const template = "@burn0/silo-template-crm";
    const project = await install("harness-loader", "@burn0/silo-project", template);
    const crm = join(project.cwd, "node_modules", template, "environment");
    cpSync(crm, join(project.cwd, ".silo", "environments", "crm"), { recursive: true });
    expect(await runHarness("harness-loader", project)).toContain("TASK-004 PASS reward 1.00");
  });
});

import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packages, readManifest, root } from "../../scripts/build/workspace.mjs";
import { followPageIn } from "../docs/testing/follow-page.js";
import { succeed } from "../testing/run.js";
import { tsc } from "../testing/type-check.js";
import { openWorkbench } from "./testing/workbench.js";

const SLOW = { timeout: 600_000 };
const bench = await openWorkbench();
// The space is deliberate: people keep projects under such paths.
const clone = await bench.clone("fresh clone");
afterAll(bench.close);

describe("a fresh clone", SLOW, () => {
  it("runs the quickstart with npm start", async () => {
    const { stdout } = await succeed("npm", ["start"], clone);
    const scratch = /both runs are in (.*)/.exec(stdout)[1];
    try {
      expect(stdout).toMatch(/Result +PASS[^]*Result +FAIL\s+Reward +0\.60/);
      const place = { ...clone, cwd: scratch };
      writeFileSync(
        join(scratch, ".npmrc"),
        readFileSync(join(bench.project("guard").cwd, ".npmrc")),
      );
      const tasks = await succeed("npx", ["@burn0/silo", "task", "list"], place);
      expect(tasks.stdout).toContain("TASK-006");
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });

  it("runs tests with npm test, and does not set up twice", async () => {
    await succeed("npm", ["run", "setup"], clone);
    const { output } = await succeed("npm", ["test", "--", "tests/structure/exports"], clone);
    expect(output).toMatch(/Test Files +1 passed/);
    expect(output).not.toMatch(/Installing|Building/);
  });

  it("is left with nothing for git to report", async () => {
    await succeed("npm", ["run", "setup"], clone);
    expect((await succeed("git", ["status", "--porcelain"], clone)).stdout).toBe("");
  });
});

const sources = {
  async tarball() {
    const unbuilt = await bench.clone("unbuilt");
    const { stdout } = await succeed("npm", ["pack", "--silent"], unbuilt);
    return join(unbuilt.cwd, stdout.trim());
  },
  git: async () => `git+${pathToFileURL((await bench.clone("repository")).cwd).href}`,
};

describe.each(Object.keys(sources))("installed from %s", SLOW, (source) => {
  const project = bench.project(`from ${source}`);
  const installed = join(project.cwd, "node_modules", "@burn0", "silo");
  const silo = (...args) => succeed("npx", ["@burn0/silo", ...args], project);

  beforeAll(async () => {
    await succeed("npm", ["install", await sources[source]()], project);
  });

  it("is this build, with its licence and manual", async () => {
    expect((await silo("--version")).stdout.trim()).toBe(readManifest(root).version);
    for (const file of ["LICENSE", "README.md", "docs/guides/try-it.md"]) {
      expect(existsSync(join(installed, file)), file).toBe(true);
    }
  });

  describe.each(["module", undefined])('with "type": %s', (type) => {
    beforeAll(() => {
      const manifest = { ...readManifest(project.cwd), type };
      writeFileSync(join(project.cwd, "package.json"), JSON.stringify(manifest));
      rmSync(join(project.cwd, ".silo"), { recursive: true, force: true });
    });

    // The page is written for a POSIX shell.
    it.skipIf(process.platform === "win32")("runs the quickstart, which tsc accepts", async () => {
      const page = readFileSync(join(root, "docs", "guides", "try-it.md"), "utf8");
      await followPageIn(project, "docs/guides/try-it.md", page);
      await expect(tsc(project.cwd, ["-p", ".silo/tsconfig.json"])).resolves.toBeUndefined();
    });

    it.each(["customer", "profit"])("runs the %s example", async (name) => {
      const agent = `${name}.agent.ts`;
      const examples = join(installed, "examples");
      const environment = join(project.cwd, ".silo", "environments", name);
      cpSync(join(examples, name), environment, { recursive: true });
      cpSync(join(examples, "agents", agent), join(project.cwd, agent));
      const flags = ["--env", name, "--task", "TASK-001", "--agent", `./${agent}`, "--json"];
      const { stdout } = await silo("run", ...flags);
      expect(JSON.parse(stdout)).toMatchObject({ passed: true, reward: 1 });
    });
  });
});

it("versions every package together from the changesets", SLOW, async () => {
  await succeed("npm", ["run", "setup"], clone);
  const changeset = '---\n"@burn0/silo-core": major\n---\n\nA change.\n';
  writeFileSync(join(clone.cwd, ".changeset", "a-change.md"), changeset);
  await succeed("npx", ["--no", "changeset", "version"], clone);
  const next = `${Number.parseInt(readManifest(root).version) + 1}.0.0`;
  const versions = packages.map(
    ({ dir }) => readManifest(join(clone.cwd, relative(root, dir))).version,
  );
  expect(versions).toEqual(packages.map(() => next));
});

it("never asked a registry for one of our packages", () => {
  expect(bench.asked).toEqual([]);
});

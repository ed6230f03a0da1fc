import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { startRegistry } from "./testing/registry.js";

const SKILL = `// /// script
// dependencies = ["tiny@^1.0.0"]
// ///
import tiny from "tiny";
import { Skill } from "@burn0/silo/skills";
await new Skill("uses").tool({ name: "go", description: "Go.", run: () => tiny }).run();`;

let registry;
beforeAll(async () => void (registry = await startRegistry()));
afterAll(() => registry.close());
afterAll(removeProjects);

function setUp() {
  const project = createProject({ "skill.ts": SKILL });
  const home = createProject();
  const env = {
    SILO_CACHE_DIR: home.path("silo"),
    npm_config_cache: home.path("npm"),
    npm_config_registry: registry.url,
    NPM_CONFIG_REGISTRY: registry.url,
    npm_config_local_prefix: project.dir,
  };
  const cached = (recursive = false) => readdirSync(home.path("silo", "skills"), { recursive });
  return { project, cached, go: () => project.silo("skill run skill.ts go", { env }) };
}

it("installs once, with scripts off, under concurrent first runs, and leaves the project alone", async () => {
  const { project, cached, go } = setUp();
  const first = await Promise.all([go(), go(), go()]);
  expect(first.map(({ stdout, stderr }) => stdout || stderr)).toEqual([
    "tiny!\n",
    "tiny!\n",
    "tiny!\n",
  ]);
  expect(cached()).toHaveLength(1);
  expect(cached(true).join()).not.toContain("script-ran");
  expect(readdirSync(project.dir)).toEqual(["skill.ts"]);
  const { requests } = registry;
  expect(await go()).toMatchObject({ stdout: "tiny!\n", stderr: "" });
  expect(registry.requests).toBe(requests);
});

it("leaves nothing in the cache after a failed install", async () => {
  const { cached, go } = setUp();
  registry.isDown = true;
  expect(await go()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("skill_install_failed"),
  });
  expect(cached()).toEqual([]);
  registry.isDown = false;
  expect((await go()).stdout).toBe("tiny!\n");
});

it("says how to move a cache that cannot be written to", async () => {
  const { project } = setUp();
  const env = { SILO_CACHE_DIR: project.path("skill.ts", "cache") };
  expect(await project.silo("skill run skill.ts go", { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Set SILO_CACHE_DIR"),
  });
});

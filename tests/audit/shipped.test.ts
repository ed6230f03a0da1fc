import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const inside = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const shipped = [
  ...inside("templates").map((dir) => `${dir}/environment`),
  ...inside("examples"),
].filter((dir) => existsSync(join(root, dir, "silo.environment.json")));

afterAll(removeProjects);

it("discovers the templates and the examples", () => {
  expect(shipped).toEqual(
    expect.arrayContaining(["templates/crm/environment", "examples/customer", "examples/profit"]),
  );
});

it("audits the CRM's families clean", { timeout: 120_000 }, async () => {
  const project = createProject();
  await project.mustSilo("init crm --template crm");
  const { json } = await project.silo("env audit --variants 12 --json");
  expect(json).toMatchObject({ ok: true, findings: [], waived: [] });
  expect(json.families.map(({ solved }) => solved)).toEqual([12, 12, 12]);
});

it.each(shipped)(
  "audits %s clean, with no waivers",
  async (dir) => {
    const project = createProject();
    const name = dir.split("/")[1];
    if (dir.startsWith("templates")) await project.mustSilo(`init ${name} --template ${name}`);
    else cpSync(join(root, dir), project.path(".silo/environments", name), { recursive: true });
    const { json } = await project.silo("env audit --json");
    expect(json).toMatchObject({ ok: true, findings: [], waived: [] });
  },
  120_000,
);

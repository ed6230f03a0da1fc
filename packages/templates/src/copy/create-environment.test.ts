import { execSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createEnvironment, listTemplates } from "../index.js";
import { readFiles, scratch } from "../testing/scratch.js";

const create = (root, template, name = "demo") =>
  createEnvironment({ root, cwd: root, name, template });

const shop = (fields = {}) => ({
  "shop/package.json": JSON.stringify({
    name: "@acme/shop-template",
    version: "2.1.0",
    silo: { title: "Shop", environment: "./environment" },
    ...fields,
  }),
  "shop/environment/index.ts": "export {};",
});

describe("built-in templates", () => {
  it("lists each with its title", () => {
    expect(listTemplates()).toEqual(
      expect.arrayContaining([
        { name: "blank", title: "Blank", description: expect.stringContaining("empty") },
        expect.objectContaining({ name: "crm", title: "CRM" }),
      ]),
    );
  });

  it("copies blank by default, under the new name, and sets up the project", async () => {
    const root = scratch();
    const { folder, title } = await create(root, undefined);
    expect(title).toBe("Blank");
    expect(folder.dir).toBe(join(root, ".silo/environments/demo"));
    expect(JSON.parse(readFiles(folder.dir)["silo.environment.json"])).toMatchObject({
      name: "demo",
      template: "blank",
      templateVersion: expect.stringMatching(/^\d+\.\d+\.\d+/),
      entrypoint: "./index.ts",
      tools: [],
    });
    expect(readdirSync(folder.dir)).toEqual(expect.arrayContaining(["data", "tasks", "state.ts"]));
    expect(existsSync(join(root, ".silo/tsconfig.json"))).toBe(true);
    expect(readdirSync(join(root, ".silo")).filter((it) => it.startsWith(".new-"))).toEqual([]);
  });

  it("knows them by package name without their being installed", async () => {
    expect((await create(scratch(), "@burn0/silo-template-blank")).title).toBe("Blank");
  });

  it("suggests the nearest name, and creates nothing", async () => {
    const root = scratch();
    await expect(create(root, "blnak")).rejects.toMatchObject({
      code: "template_not_found",
      message: expect.stringContaining('Did you mean "blank"?'),
    });
    expect(readdirSync(root)).toEqual([]);
  });
});

describe("names", () => {
  it.each(["demo", "DEMO"])("refuses %s when demo exists, and leaves it alone", async (name) => {
    const root = scratch({ ".silo/environments/demo/notes.txt": "mine" });
    await expect(create(root, "blank", name)).rejects.toMatchObject({
      code: "environment_already_exists",
    });
    expect(readFiles(root)).toEqual({ ".silo/environments/demo/notes.txt": "mine" });
  });

  it("refuses a name that is a path", async () => {
    await expect(create(scratch(), "blank", "../x")).rejects.toMatchObject({ code: "unsafe_name" });
  });

  it("lets one of two racing copies win", async () => {
    const root = scratch();
    const outcomes = await Promise.allSettled([create(root, "blank"), create(root, "blank")]);
    expect(outcomes.filter((it) => it.status === "rejected")).toMatchObject([
      { reason: { code: "environment_already_exists" } },
    ]);
  });
});

describe("other people's templates", () => {
  it("uses a package that npm packed and installed, though it hides package.json", async () => {
    const root = scratch({
      ...shop({ files: ["environment"], exports: {} }),
      "shop/environment/gitignore": "private/\n",
      "shop/environment/data/items.json": "[]",
      "app/package.json": "{}",
      "app/src/main.js": "",
    });
    const app = join(root, "app");
    execSync("npm pack ../shop --silent", { cwd: app });
    execSync("npm install ./acme-shop-template-2.1.0.tgz --offline --no-audit", { cwd: app });

    const template = "@acme/shop-template";
    const made = await createEnvironment({ root: app, cwd: join(app, "src"), name: "x", template });
    expect(made.title).toBe("Shop");
    expect(made.folder.manifest).toMatchObject({ name: "x", template, templateVersion: "2.1.0" });
    expect(readFiles(made.folder.dir)).toEqual({
      ".gitignore": "private/\n",
      "data/items.json": "[]",
      "index.ts": "export {};",
      "silo.environment.json": expect.any(String),
    });
  });

  it("copies a bare environment folder, with its manifest's own fields", async () => {
    const root = scratch({
      "old/silo.environment.json": '{"name": "old", "entrypoint": "./main.js", "owner": "ops"}',
      "old/main.js": "",
      "old/node_modules/ms/index.js": "",
    });
    chmodSync(join(root, "old/main.js"), 0o444);
    const { folder } = await create(root, "./old");
    const files = readFiles(folder.dir);
    expect(Object.keys(files).sort()).toEqual(["main.js", "silo.environment.json"]);
    expect(JSON.parse(files["silo.environment.json"])).toMatchObject({
      name: "demo",
      template: "old",
      entrypoint: "./main.js",
      owner: "ops",
    });
    expect(statSync(join(folder.dir, "main.js")).mode & 0o200).toBe(0o200);
  });

  it.each([
    [{ silo: undefined }, 'needs "silo"'],
    [{ silo: { environment: "./missing" } }, 'has no folder "./missing"'],
    [{ silo: { environment: ".." } }, "outside it"],
    [{ silo: { environment: "." } }, "has no entry point"],
  ])("explains what is wrong with %j", async (fields, problem) => {
    const root = scratch(shop(fields));
    await expect(create(root, "./shop")).rejects.toMatchObject({
      code: "template_invalid",
      message: expect.stringContaining(problem),
    });
    expect(readdirSync(root)).toEqual(["shop"]);
  });

  it("leaves nothing behind when the copy fails part of the way", async () => {
    const root = scratch({ ...shop(), "shop/environment/tasks": "a file, where a folder goes" });
    await expect(create(root, "./shop")).rejects.toThrow();
    expect(readdirSync(join(root, ".silo/environments"))).toEqual([]);
    expect(readdirSync(join(root, ".silo")).filter((it) => it.startsWith(".new-"))).toEqual([]);
  });

  it("copies what a link inside the template points to", async () => {
    const root = scratch({ ...shop(), "shop/shared/items.json": "[1]" });
    symlinkSync(join(root, "shop/shared"), join(root, "shop/environment/data"), "junction");
    const { folder } = await create(root, "shop");
    expect(readFiles(folder.dir)["data/items.json"]).toBe("[1]");
  });

  it.each([
    ["shop-notes", "leads out of the template"],
    ["shop/environment", "leads to a folder that holds it"],
    ["shop/gone", "leads nowhere"],
  ])("refuses a link to %s", async (target, problem) => {
    const root = scratch({ ...shop(), "shop-notes/notes.txt": "mine" });
    symlinkSync(join(root, target), join(root, "shop/environment/link"), "junction");
    await expect(create(root, "./shop")).rejects.toThrow(problem);
    expect(existsSync(join(root, ".silo"))).toBe(false);
  });
});

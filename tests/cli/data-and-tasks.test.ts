import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

const project = createProject();
const demo = ".silo/environments/demo";
const errorOf = async (line) => (await project.silo(`${line} --json`)).json.error;

beforeAll(() => project.mustSilo("init demo"));
afterAll(removeProjects);

describe("data", () => {
  it("lists names, paths and right-aligned sizes", async () => {
    project.write({
      [`${demo}/data/auditLog.json`]: "[]\n",
      [`${demo}/data/opportunities.json`]: "[]".padEnd(7269),
    });
    expect((await project.silo("data list")).stdout).toBe(
      "auditLog        data/auditLog.json          3B\n" +
        "opportunities   data/opportunities.json  7269B\n",
    );
  });

  it.each(['"text"', "null", "0", "[]"])("stores and shows the value %s", async (value) => {
    await project.mustSilo(`data add 007 --data=${value}`);
    expect((await project.silo("data show 007")).stdout).toBe(`${value}\n`);
    await project.mustSilo("data remove 007");
  });

  it("hands every tabular flag to the reader, with the path from the current folder", async () => {
    const bytes = Buffer.from("a|b|c|d\nname|price|zip|box\nCaf\xe9|1,234|10115|7\n", "latin1");
    project.write({ "seed/export.dat": bytes });
    await project.mustSilo(
      "data add shops --file export.dat --format csv --delimiter | --decimal comma " +
        "--encoding windows-1252 --header-row 2 --text zip --text box",
      { cwd: "seed" },
    );
    expect(project.readJson(`${demo}/data/shops.json`)).toEqual([
      { name: "Café", price: 1.234, zip: "10115", box: "7" },
    ]);
  });

  it("keeps the old dataset when the new content is bad", async () => {
    await project.mustSilo("data add kept --data [1]");
    expect(await errorOf("data update kept --data [2,]")).toMatchObject({ code: "invalid_json" });
    expect((await errorOf("data update kept --file gone.csv")).message).toContain("gone.csv");
    expect((await errorOf("data update kept")).code).toBe("missing_option");
    expect((await errorOf("data update kept --data 1 --file x")).message).toContain("not both");
    expect((await errorOf("data update kept --data 1 --text a")).message).toContain("--text goes");
    expect(project.readJson(`${demo}/data/kept.json`)).toEqual([1]);
    await project.mustSilo("data update kept --data [2]");
    expect(project.readJson(`${demo}/data/kept.json`)).toEqual([2]);
  });

  it("removes an imported dataset only when forced", async () => {
    project.write({
      [`${demo}/data/used.json`]: [],
      [`${demo}/uses.ts`]: 'import used from "./data/used.json" with { type: "json" };',
    });
    expect((await errorOf("data remove used")).message).toContain("uses.ts");
    await project.mustSilo("data remove used --force");
    expect(project.exists(`${demo}/data/used.json`)).toBe(false);
  });
});

describe("task", () => {
  it("lists nothing on stdout when there are none", async () => {
    const { stdout, stderr } = await project.silo("task list");
    expect([stdout, (await project.silo("task list --json")).json]).toEqual(["", []]);
    expect(stderr).toContain("No tasks yet");
    expect(stderr).toContain("--families");
  });

  it("says so when an audit has no task to try", async () => {
    expect((await project.silo("env audit")).stdout).toContain("Nothing was audited");
  });

  it("adds, updates and removes a task, keeping the user's own fields", async () => {
    const file = `${demo}/tasks/TASK-001.json`;
    await project.mustSilo(
      "task add --id TASK-001 --title Count --instruction 007 --verifier VER-001 --tag a",
    );
    project.write({ [file]: { ...project.readJson(file), owner: "ops" } });
    await project.mustSilo("task update TASK-001 --difficulty easy");
    expect((await project.silo("task show TASK-001 --json")).json).toEqual({
      id: "TASK-001",
      title: "Count",
      instruction: "007",
      difficulty: "easy",
      verifierId: "VER-001",
      tags: ["a"],
      owner: "ops",
    });
    expect((await project.silo("task list")).stdout).toBe("TASK-001  easy    VER-001  Count\n");

    expect((await errorOf("task show TASK-01")).message).toContain('Did you mean "TASK-001"?');
    expect((await errorOf("task update --id TASK-001")).message).toContain("what to change");
    expect((await errorOf("task remove TASK-001 --id TASK-002")).code).toBe("invalid_option");
    await project.mustSilo("task remove TASK-001");
    expect(project.exists(file)).toBe(false);
  });
});

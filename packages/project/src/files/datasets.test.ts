import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { afterEach, expect, it, vi } from "vitest";
import {
  addDataset,
  getDataset,
  listDatasets,
  putDataset,
  removeDataset,
  updateDataset,
} from "./datasets.js";
import { refusal, scratchEnvironment } from "./testing/scratch.js";

afterEach(() => vi.unstubAllEnvs());

it("adds, lists, replaces and removes datasets", () => {
  const folder = scratchEnvironment({ "data/notes.txt": "", "data/._users.json": "" });
  const entry = { name: "auditLog", path: "data/auditLog.json", bytes: 3 };
  expect(addDataset(folder, "auditLog", [])).toEqual(entry);
  putDataset(folder, "users", [1]);
  putDataset(folder, "users", [2]);
  expect(getDataset(folder, "users")).toEqual([2]);
  updateDataset(folder, "users", null);
  expect(getDataset(folder, "users")).toBeNull();
  removeDataset(folder, "users");
  expect(listDatasets(folder)).toEqual([entry]);
});

it("suggests the nearest name, and does not create on update", () => {
  const folder = scratchEnvironment({ "data/users.json": "[]" });
  expect(refusal(() => updateDataset(folder, "Users", []))).toBe(
    'data_not_found No dataset "Users" in environment "demo". Did you mean "users"?',
  );
});

it.each([
  "../x",
  "a/b",
  "a\\b",
  "C:x",
  "",
  ".x",
  "x.",
  "a b",
  "NUL",
  "com1.old",
  "x.json",
  "x".repeat(121),
])("refuses the name %j", (name) => {
  expect(refusal(() => addDataset(scratchEnvironment(), name, []))).toMatch(/^unsafe_name/);
});

it("does not read or remove outside data/", () => {
  const folder = scratchEnvironment();
  expect(refusal(() => getDataset(folder, "../silo.environment"))).toMatch(/^unsafe_name/);
  expect(refusal(() => removeDataset(folder, "../silo.environment"))).toMatch(/^unsafe_name/);
});

it("takes names that differ by case or accent form as one", () => {
  const folder = scratchEnvironment({ "data/café.json": "[1]" });
  for (const name of ["café", "CAFÉ", "cafe\u0301"]) {
    expect(refusal(() => addDataset(folder, name, []))).toMatch(/^data_already_exists/);
  }
  expect(refusal(() => putDataset(folder, "Café", []))).toMatch(/^data_already_exists/);
  expect(getDataset(folder, "café")).toEqual([1]);
});

it("lets exactly one of several racing writers add each dataset", async () => {
  const folder = scratchEnvironment();
  const code = `
    const { parentPort, workerData: { url, folder, writer, ready } } = require("node:worker_threads");
    import(url).then(({ addDataset }) => {
      const won = [];
      Atomics.add(ready, 0, 1);
      while (Atomics.load(ready, 0) < 3);
      for (let n = 0; n < 100; n++) {
        try { won.push([addDataset(folder, "d" + n, writer).name, writer]); }
        catch (error) { if (error.code !== "data_already_exists") throw error; }
      }
      parentPort.postMessage(won);
    });`;
  const url = new URL("../../dist/index.js", import.meta.url).href;
  const ready = new Int32Array(new SharedArrayBuffer(4));
  const race = (writer) =>
    once(new Worker(code, { eval: true, workerData: { url, folder, writer, ready } }), "message");
  const wins = (await Promise.all([1, 2, 3].map(race))).flat(2);
  expect(wins).toHaveLength(100);
  for (const [name, writer] of wins) expect(getDataset(folder, name)).toBe(writer);
});

const circular = { self: {} };
circular.self = circular;

it.each([
  [[{ price: NaN }], "value[0].price is NaN"],
  [{ at: new Date(0) }, "value.at is a Date"],
  [[1n], "value[0] is a bigint"],
  [undefined, "value is undefined"],
  [circular, "value.self is a circular reference"],
])("keeps the old dataset when the new one is not JSON (%#)", (value, message) => {
  const folder = scratchEnvironment({ "data/a.json": "[1]" });
  expect(refusal(() => updateDataset(folder, "a", value))).toContain(message);
  expect(readFileSync(join(folder.dir, "data/a.json"), "utf8")).toBe("[1]");
});

it("keeps a __proto__ key as data", () => {
  const folder = scratchEnvironment();
  addDataset(folder, "a", JSON.parse('{"__proto__":{"x":1}}'));
  expect(JSON.stringify(getDataset(folder, "a"))).toBe('{"__proto__":{"x":1}}');
});

it("reads a dataset that was saved again as UTF-16", () => {
  const folder = scratchEnvironment({ "data/a.json": Buffer.from('\uFEFF[\r\n"é"]', "utf16le") });
  expect(getDataset(folder, "a")).toEqual(["é"]);
});

it("applies the size limit to reads and writes", () => {
  const folder = scratchEnvironment({ "data/a.json": "[1,2,3,4,5,6]" });
  vi.stubEnv("SILO_MAX_DATASET_BYTES", "10");
  const named = /^limit_exceeded .*SILO_MAX_DATASET_BYTES/;
  expect(refusal(() => getDataset(folder, "a"))).toMatch(named);
  expect(refusal(() => addDataset(folder, "b", [1, 2, 3]))).toMatch(named);
});

it.each([
  ["environment.ts", 'import users from "./data/users.json" with { type: "json" };'],
  ["tools/a.js", "export { default } from /* rows */\n '../data/users.json';"],
  ["a.mts", 'const url = "http://x"; await import(`./data/users.json`);'],
  ["a.ts", 'const slashes = /[/*`]/; type U = typeof import("./data/users.json"); /* ` */'],
  ["a.cjs", 'require("./data/users");'],
  ["a.ts", 'readFileSync(new URL("data/users.json", import.meta.url));'],
  ["../other/a.ts", 'import users from "../demo/data/users.json";'],
])("removes a dataset that %s imports only when forced (%#)", (file, code) => {
  const folder = scratchEnvironment({ "data/users.json": "[]", [file]: code });
  expect(refusal(() => removeDataset(folder, "users"))).toContain(
    `data_in_use Dataset "users" is imported by ${file}.`,
  );
  expect(listDatasets(folder)).toHaveLength(1);
  removeDataset(folder, "users", { force: true });
  expect(listDatasets(folder)).toEqual([]);
});

it.each([
  '// import users from "./data/users.json";',
  '/*\nimport users from "./data/users.json";\n*/',
  `const tip = 'import users from "./data/users.json"';`,
  'import users from "./old/data/users.json";',
])("does not take %j for an import", (code) => {
  const folder = scratchEnvironment({ "data/users.json": "[]", "a.ts": code });
  removeDataset(folder, "users");
  expect(listDatasets(folder)).toEqual([]);
});

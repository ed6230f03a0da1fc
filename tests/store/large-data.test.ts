import { readdirSync, rmSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

const SHOP = ".silo/environments/shop";
const row = (at) => ({ id: `R-${at}`, count: at, note: "x".repeat(2000) });
/** 10 MB, which is kept beside the bundle and sampled for the compiler. */
const rows = () => Array.from({ length: 5000 }, (_, at) => row(at));

const project = createProject({
  [`${SHOP}/silo.environment.json`]: { name: "shop", entrypoint: "./index.ts" },
  [`${SHOP}/tasks/T.json`]: { id: "T", title: "T", instruction: "Wait.", verifierId: "V" },
  [`${SHOP}/index.ts`]: `import { check, defineVerifier } from "@burn0/silo";
    import data from "./data/rows.json" with { type: "json" };
    type Row = { id: string; count: number };
    type State = { list: Row[]; keyed: Record<string, Row>; named: number };
    export const createState = (): State => ({ ...data, named: data.keyed["R-150"].count });
    export const bindTools = () => [];
    export const verifiers = [defineVerifier<State>({ id: "V", taskId: "T", name: "V",
      check: ({ list }) => [check("Last", list.at(-1)?.count === 4999)] })];`,
  "silo.agent.js": "export default () => {};",
});

function write(edit = (_data) => {}) {
  const list = rows();
  const data = {
    list,
    keyed: Object.fromEntries(
      rows()
        .slice(0, 300)
        .map((one) => [one.id, one]),
    ),
  };
  edit(data);
  project.write({ [`${SHOP}/data/rows.json`]: data });
}

it("runs on a large dataset, follows an edit, and survives the loss of its cached copy", async () => {
  write();
  await project.mustSilo("run --task T");
  const cache = project.path(".silo/cache/modules");
  const [copy] = readdirSync(cache).filter((name) => name.startsWith("data-"));
  rmSync(`${cache}/${copy}`);
  await project.mustSilo("run --task T");
  write((data) => data.list.pop());
  expect(await project.silo("run --task T")).toMatchObject({ status: 1 });
});

it("places a fault in a large dataset", async () => {
  write();
  const file = `${SHOP}/data/rows.json`;
  project.write({ [file]: project.read(file).replace('"count": 7,', '"count": 7, "count": 8,') });
  expect((await project.silo("run --task T")).stderr).toMatch(/data\/rows\.json:\d+.*"count"/);
});

it.each([
  [() => {}, []],
  [(data) => (data.list[4321].count = "many"), ["typecheck"]],
  [(data) => delete data.keyed["R-277"].count, ["typecheck"]],
])("validates a large dataset, and finds one wrongly typed row: %#", async (edit, codes) => {
  write(edit);
  const { findings } = (await project.silo("env validate --json")).json;
  expect(findings.filter(({ level }) => level === "error").map(({ code }) => code)).toEqual(codes);
});

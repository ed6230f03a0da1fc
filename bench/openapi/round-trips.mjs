import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEpisode, fitSchema } from "../../dist/index.js";
import { textMatching } from "../../packages/importers/dist/internal.js";
import { loadEnvironment } from "../../packages/project/dist/index.js";
import { replyCheck } from "./reply-check.mjs";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const inputsIn = (tool) => [...tool.http.path.matchAll(/\{([^{}]*)\}/g)].map(([, name]) => name);

const withExamples = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, inner) =>
    typeof inner?.pattern === "string"
      ? { ...inner, examples: [textMatching(inner.pattern, inner.minLength)] }
      : inner,
  );

/** The path to each free text field of an input. */
function textFields(schema, path = []) {
  if (path.length > 3) return [];
  if (schema.items) return textFields(schema.items, [...path, 0]);
  if (schema.properties) {
    return Object.entries(schema.properties).flatMap(([name, field]) =>
      textFields(field, [...path, name]),
    );
  }
  const isFree = fitSchema("first", schema) === "first" && fitSchema("later", schema) === "later";
  return isFree && typeof path.at(-1) === "string" && !/id$/i.test(path.at(-1)) ? [path] : [];
}

/** The least that a tool takes, with the seed's values where it has them. */
function leastInput(schema, seeded) {
  const known = (schema.required ?? []).filter((name) => name in seeded && !/^id$/i.test(name));
  return Object.fromEntries(known.map((name) => [name, seeded[name]]));
}

/** Creates a record, reads and lists it, changes it, reads it, deletes it, and misses it. */
async function roundTrip({ name, tools: roles }, world) {
  const { state, tools, misfit } = world;
  const find = (role, test = () => true) =>
    roles
      .filter((it) => it.role === role)
      .map((it) => tools.get(it.name))
      .find((it) => it.http && test(it));
  const get = find("get");
  const takesId = (tool) => inputsIn(tool).length === inputsIn(get).length;
  const create = get && (find("create") ?? find("save"));
  if (!create) return undefined;
  const [list, remove] = [find("list"), find("remove")];
  const update = find("update") ?? find("save", takesId);
  const [[seedKey, seeded]] = Object.entries(state[name]);
  const parents = seedKey.split("/").slice(0, -1).map(decodeURIComponent);

  async function call(tool, id, text) {
    const ids = inputsIn(tool).map((input, at) => [input, [...parents, id][at]]);
    const others = new Set([...inputsIn(tool), ...(tool.http.headers ?? [])]);
    const path =
      text &&
      textFields(tool.inputSchema)
        .filter(
          (it) => !others.has(it[0]) && it.at(-1) !== world.idField(name) && world.shows(get, it),
        )
        .sort((a, b) => a.length - b.length)[0];
    const marked = path?.reduceRight(
      (inner, key) => (key === 0 ? [inner] : { [key]: inner }),
      text,
    );
    const wanted = {
      ...leastInput(tool.inputSchema, { ...seeded, [world.idField(name)]: fresh }),
      ...marked,
      ...Object.fromEntries(ids),
    };
    const { output, isError } = await tool.execute(
      fitSchema(wanted, withExamples(tool.inputSchema)),
    );
    const problem = isError ? JSON.stringify(output) : misfit(tool, output);
    if (problem) throw new Error(`${tool.name}: ${problem}`);
    return { text: JSON.stringify(output), sent: path ? text : "" };
  }
  function expectText({ text }, wanted, what) {
    if (!text.includes(wanted)) throw new Error(`${what} does not show "${wanted}"`);
  }

  // An id of the seed's own form, for an API whose clients choose it.
  const fresh = seedKey
    .split("/")
    .at(-1)
    .replace(/.$/, (last) => (last === "7" ? "8" : "7"));
  const trip = { name, isWhole: Boolean(update && remove) };
  try {
    const before = new Set(Object.keys(state[name]));
    const created = await call(create, fresh, "first");
    const key = Object.keys(state[name]).find((it) => !before.has(it));
    if (key === undefined) throw new Error(`${create.name} added no record`);
    const id = key.split("/").at(-1);
    expectText(await call(get, id), created.sent, "a read after the create");
    if (list) await call(list);
    if (update) {
      const { sent } = await call(update, id, "later");
      expectText(await call(get, id), sent, "a read after the update");
    }
    if (remove) {
      await call(remove, id);
      const gone = await call(get, id).catch((error) => error.message);
      if (!String(gone).includes("not_found")) throw new Error("it is read after the delete");
    }
    return trip;
  } catch (error) {
    return { ...trip, problem: error.message };
  }
}

async function isSolved(environment, dir) {
  if (!existsSync(join(dir, "tasks/TASK-001.json"))) return false;
  const passes = async (calls) => {
    const episode = createEpisode({ environment, task: readJson(dir, "tasks/TASK-001.json") });
    for (const { tool, input } of calls) await episode.callTool(tool, input);
    return (await episode.finish({ output: "Done." })).result.passed;
  };
  return (await passes(readJson(dir, "solutions/TASK-001.json").calls)) && !(await passes([]));
}

export async function roundTrips(env, file, cwd) {
  const { dir } = env.folder;
  const { module: environment } = await loadEnvironment({ cwd });
  const check = replyCheck(readJson(file));
  const operations = new Map(
    Object.entries(readJson(dir, "silo.import.json").names.tool).map(([key, name]) => [
      name,
      key.split(/ (.*)/s),
    ]),
  );
  const idField = (name) =>
    new RegExp(`collection: "${name}",\\s+id: "([^"]+)"`).exec(
      readFileSync(join(dir, "resources.ts"), "utf8"),
    )?.[1] ?? "id";
  const trips = [];
  for (const resource of env.imported.resources) {
    const state = environment.createState();
    const tools = new Map(environment.bindTools(state).map((tool) => [tool.name, tool]));
    const misfit = (tool, reply) => check.misfit(...operations.get(tool.name).slice(0, 2), reply);
    const shows = (tool, field) => check.shows(...operations.get(tool.name).slice(0, 2), field);
    const trip = await roundTrip(resource, { state, tools, misfit, shows, idField });
    if (trip) trips.push(trip);
  }
  return { trips, solved: await isSolved(environment, dir) };
}

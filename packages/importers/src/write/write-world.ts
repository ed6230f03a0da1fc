import type { Shape } from "@burn0/silo-core/internal";
import { bare } from "../names.js";
import type { Plan, Resource } from "../plan/plan.js";
import type { Shapes } from "../schemas/shapes.js";
import { code, literal } from "./code.js";
import type { Block, GeneratedFile } from "./files.js";
import { writeType } from "./write-schema.js";

const INDEX = `import { bindTools as bind, type Tool } from "@burn0/silo";
import type { State } from "./state.js";
import { tools } from "./tools/index.js";

export { createState } from "./environment.js";
export { verifiers } from "./verifiers/index.js";

export const bindTools = (state: State): Tool[] => bind(state, tools);
`;

const STATE = `export type State = {
  /** The only clock. Reading the real one would make the same calls give different results. */
  now: string;
  /** The calls to tools that are still to fill in. */
  requests: { tool: string; input: unknown }[];
  /** How many ids each collection has given out. */
  sequences: Record<string, number>;
};`;

const CREATE_STATE = `export function createState(): State {
  // Imported JSON is shared by the whole process, so each world gets a copy of its own.
  return structuredClone({
    now: "2026-01-05T09:00:00.000Z",
    requests: [],
    sequences: {},
  });
}`;

const TIMESTAMP =
  /^(date|time)?(created?|creation|updated?|(last)?modified|lastupdated)(at|on|date|time|datetime|timestamp)?(utc)?$/;

function writeNow({ format, examples = [] }: Shape, type: string | undefined): string | undefined {
  if (type === "integer" || type === "number") return "Date.parse(state.now) / 1000";
  if (type !== "string") return undefined;
  if (String(examples[0]).startsWith("/Date(")) return "`/Date(${Date.parse(state.now)})/`";
  return format === "date" ? "state.now.slice(0, 10)" : "state.now";
}

/** What the server would set on a new record. */
export function defaultsOf(
  { shown, id, under, noun }: Resource,
  shapes: Shapes,
): Record<string, unknown> {
  const least = shapes.fit({}, shown) as Record<string, unknown>;
  const fields = shapes.fieldsOf(shown).filter(([name]) => ![id, ...under].includes(name));
  const values = fields.map(([name, field]) => {
    const shape = shapes.flatten(field);
    const now = TIMESTAMP.test(bare(name)) && writeNow(shape, shapes.typeOf(shape));
    const isFixed = ["object", "kind", "status", `${bare(noun)}status`].includes(bare(name));
    const usual =
      isFixed && shapes.typeOf(shape) === "string"
        ? (shape.enum ?? shape.examples)?.[0]
        : undefined;
    return [
      name,
      now
        ? code(now)
        : (shape.default ?? usual ?? (Object.hasOwn(least, name) ? least[name] : undefined)),
    ];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function writeResource(resource: Resource, shapes: Shapes): Block {
  const { key, variable, typeName, noun, id, newId, alsoBy, under, parent } = resource;
  const values = defaultsOf(resource, shapes);
  const defaults = literal(values);
  const options = literal({
    name: noun,
    collection: variable,
    id: id === "id" ? undefined : id,
    newId,
    alsoBy: alsoBy.length > 0 ? alsoBy : undefined,
    under: under.length > 0 ? under : undefined,
    parent: parent && code(parent.variable),
    defaults:
      defaults === "{}"
        ? undefined
        : code(`(${defaults.includes("state.now") ? "state" : ""}) => (${defaults})`),
  });
  // The seed data rests on its ids, so a later import leaves both alone.
  return {
    key,
    once: true,
    text: `export const ${variable} = defineResource<State, ${typeName}>(${options});`,
  };
}

function writeRecords({ resources, shapes }: Plan): Block[] {
  const types = new Map(resources.map(({ typeName, stored }) => [typeName, stored]));
  // TypeScript refuses a type that is itself with no object or array in between.
  const isItself = (name: string, shape: Shape, seen: string[]): boolean =>
    shape.$ref === undefined
      ? (shape.anyOf ?? []).some((choice) => isItself(name, choice, seen))
      : shape.$ref === name ||
        (!seen.includes(shape.$ref) &&
          isItself(name, shapes.get(shape.$ref), [...seen, shape.$ref]));
  for (const name of shapes.reachedFrom([...types.values()])) {
    if (!types.has(name))
      types.set(name, isItself(name, shapes.get(name), []) ? {} : shapes.get(name));
  }
  return [...types].map(([key, shape]) => ({
    key,
    text: `export type ${key} = ${writeType(shape)};`,
  }));
}

export function writeWorld(plan: Plan): GeneratedFile[] {
  const { resources, shapes } = plan;
  const records = {
    from: "./records.js",
    names: resources.map((it) => it.typeName),
    form: "type" as const,
  };
  const state = { from: "./state.js", names: ["State"], form: "type" as const };
  const rowsOf = (name: string): string =>
    resources.some(({ variable }) => variable === `${name}Rows`) ? `${name}_rows` : `${name}Rows`;
  const lines = (write: (resource: Resource) => string) =>
    resources.map((resource) => ({ key: resource.key, text: write(resource) }));
  return [
    { kind: "whole", path: "index.ts", text: INDEX },
    ...resources.map(({ variable, rows }): GeneratedFile => ({
      kind: "whole",
      path: `data/${variable}.json`,
      text: `${JSON.stringify(rows, null, 2)}\n`,
    })),
    { kind: "code", path: "records.ts", imports: [], blocks: writeRecords(plan) },
    {
      kind: "code",
      path: "resources.ts",
      imports: [{ from: "@burn0/silo", names: ["defineResource"] }, records, state],
      blocks: resources.map((resource) => writeResource(resource, shapes)),
    },
    {
      kind: "code",
      path: "state.ts",
      imports: [records],
      blocks: [{ key: "State", once: true, text: STATE }],
      list: {
        opening: /\b(type|interface) State\b[^{;]*\{/,
        lines: lines((it) => `  ${it.variable}: Record<string, ${it.typeName}>;`),
      },
    },
    {
      kind: "code",
      path: "environment.ts",
      imports: [
        ...resources.map(({ variable }) => ({
          from: `./data/${variable}.json`,
          names: [rowsOf(variable)],
          form: "json" as const,
        })),
        { from: "./resources.js", names: resources.map((it) => it.variable) },
        state,
      ],
      blocks: [{ key: "createState", once: true, text: CREATE_STATE }],
      list: {
        opening: /\bstructuredClone(<\w+>)?\(\{/,
        lines: lines(({ variable: it }) => `    ${it}: ${it}.index(${rowsOf(it)}),`),
      },
    },
  ];
}

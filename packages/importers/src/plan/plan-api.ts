import type { Shape } from "@burn0/silo-core/internal";
import type { Api, Operation } from "../api.js";
import { bare, camelCase, type Names, pascalCase, singular, wordsOf } from "../names.js";
import { outlineOf } from "../openapi/read-openapi.js";
import type { Shapes } from "../schemas/shapes.js";
import {
  type Collection,
  findCollections,
  type FoundUse,
  inputsIn,
  isVersion,
  plainPath,
} from "./find-uses.js";
import { idFieldOf, newIdOf } from "./ids.js";
import type { Plan, PlannedTool, Resource, Use } from "./plan.js";
import { exampleRows, seedRows } from "./seed-rows.js";

const ROLES_BY_DETAIL = ["get", "list", "create", "save", "update"];

const shapeOf = ({ parameters }: Operation, name: string | undefined): Shape =>
  parameters.find((parameter) => parameter.name === name)?.shape ?? {};

/** The nearest resource that has a record on this path. */
function ownerOf(path: string, resources: Resource[]): Resource | undefined {
  return resources.findLast(({ key }) => outlineOf(path).startsWith(`${key}/{}`));
}

/** The fields that replies show, and with them those that requests send. */
function recordShapes(
  uses: FoundUse[],
  shapes: Shapes,
): { shown: Shape; sent: Map<string, Shape>; own?: string } {
  const replies = ROLES_BY_DETAIL.flatMap((role) =>
    uses.filter((use) => use.role === role),
  ).flatMap(({ reply }) =>
    reply && shapes.fieldsOf(reply.record).length > 0 ? [reply.record] : [],
  );
  // Where a reply is "the record or its tombstone", the first is the record.
  const records = replies.map((it) => shapes.resolve(it).anyOf?.[0] ?? it);
  const bodies = uses.flatMap(({ body }) => body?.record ?? []);
  const fieldsIn = (all: Shape[]): Map<string, Shape> => {
    const fields = new Map<string, Shape>();
    for (const [name, field] of all.flatMap((it) => shapes.fieldsOf(it))) {
      if (!fields.has(name)) fields.set(name, field);
    }
    return fields;
  };
  const properties = Object.fromEntries(fieldsIn(records.length > 0 ? records : bodies));
  const { required } = shapes.flatten(records[0] ?? bodies[0] ?? {});
  return {
    shown: { type: "object", properties, required },
    sent: fieldsIn(bodies),
    own: records[0]?.$ref,
  };
}

function planResource(
  collection: Collection,
  earlier: Resource[],
  shapes: Shapes,
  names: Names,
): Resource {
  const { key, segments, noun, uses } = collection;
  const [{ operation: first, parentInputs }] = uses as [FoundUse];
  const named = segments.filter((segment) => !isVersion(segment));
  const longer = named.map((_, at) =>
    [...named.slice(-at - 1, -1).map(singular), named.at(-1)].join(" "),
  );
  const parent = ownerOf(key, earlier);
  const wanted = (parent ? longer.slice(1) : longer).map((it) => camelCase(it));
  const variable = names.take("variable", key, ...wanted, camelCase(`${named.join(" ")} records`));

  const { shown, sent, own } = recordShapes(uses, shapes);
  const fields = shown.properties ?? {};
  const scalars = Object.keys(fields).filter(
    (name) => !/object|array|boolean/.test(shapes.typeOf(fields[name] ?? {}) ?? ""),
  );
  const byId = uses.filter(({ idInput }) => idInput !== undefined);
  const main = byId.find(({ operation }) => operation.http) ?? byId[0];
  const id = idFieldOf(scalars, noun, main?.idInput);
  // A second path may take another field, or a description may say "The id or email".
  const otherWays = byId.flatMap(({ operation, idInput }) => [
    idInput === main?.idInput ? undefined : idInput,
    /\bid or (\w+)/i.exec(shapeOf(operation, idInput).description ?? "")?.[1],
  ]);
  const alsoBy = scalars.filter((name) => name !== id && otherWays.includes(name));
  const under = parentInputs.map((input, at) => {
    const field = scalars.find((name) => bare(name) === bare(input)) ?? input;
    const isTaken =
      field === id ||
      /^(id|name|key)$/i.test(field) ||
      (field in fields && !scalars.includes(field));
    return isTaken
      ? `${wordsOf(parent?.under.length === at ? parent.noun : `parent ${at + 1}`).join("_")}_${input}`
      : field;
  });

  const idShapes = [fields[id] ?? {}, main ? shapeOf(main.operation, main.idInput) : {}].map((it) =>
    shapes.flatten(it),
  );
  const examples = exampleRows(uses, shown, shapes);
  const newId = newIdOf(idShapes, examples[0]?.[id], noun);
  const parentRow = parent?.rows[0] ?? {};
  const parentFields = parent ? [...parent.under, parent.id] : [];
  const parentIds = parentInputs.map(
    (input, at) =>
      parentRow[parentFields[at] ?? ""] ??
      shapes.fit(shapes.exampleOf(shapeOf(first, input)), shapeOf(first, input)),
  );

  const stored = new Map<string, Shape>([
    [id, { type: newId ? "string" : "number" }],
    ...Object.entries(fields),
  ]);
  under.forEach((field, at) =>
    stored.set(field, { type: typeof parentIds[at] === "number" ? "number" : "string" }),
  );
  for (const [name, field] of sent) if (!stored.has(name)) stored.set(name, field);
  const isClaimed = earlier.some(({ typeName }) => typeName === own);
  const type = pascalCase(singular(variable));
  const resource = {
    key,
    variable,
    typeName:
      own !== undefined && !isClaimed && bare(own) === bare(type)
        ? own
        : names.take("type", key, type, `${type}Record`),
    noun,
    id,
    newId,
    alsoBy,
    under,
    parent,
    shown,
    stored: {
      type: "object",
      properties: Object.fromEntries(stored),
      required: [id, ...under, ...(shown.required ?? [])],
    },
  };
  return { ...resource, rows: seedRows(resource, examples, { idShapes, parentIds, shapes }) };
}

/** Decides which operations are a resource's, and what everything is called. */
export function planApi({ title, operations, shapes }: Api, names: Names): Plan {
  const resources: Resource[] = [];
  const uses = new Map<Operation, Use>();
  for (const collection of findCollections(operations, shapes)) {
    const resource = planResource(collection, resources, shapes, names);
    resources.push(resource);
    for (const use of collection.uses) uses.set(use.operation, { ...use, resource });
  }

  const tools = operations.map((operation): PlannedTool => {
    const path = plainPath(operation.route?.path ?? "");
    const use = uses.get(operation);
    const owner = use ? undefined : ownerOf(path, resources);
    const near =
      use?.resource ??
      owner ??
      resources.findLast(({ key }) => `${outlineOf(path)}/`.startsWith(`${key}/`));
    const segment = path.split("/").find((it) => /^[a-z]/i.test(it) && !isVersion(it)) ?? "actions";
    const group =
      near?.variable ??
      names.take("variable", `/${segment}`, camelCase(segment), camelCase(`${segment} tools`));
    const subject = owner && {
      resource: owner,
      inputs: inputsIn(path).slice(0, owner.under.length + 1),
    };
    return { operation, group, use, subject, variable: "" };
  });
  // Named last, so that a tool never takes the name that a file would have.
  for (const tool of tools) {
    const { key, name } = tool.operation;
    tool.variable = names.take(
      "variable",
      `tool ${key}`,
      camelCase(name, "tool"),
      camelCase(`${name} tool`, "tool"),
    );
  }
  return { title, shapes, resources, tools };
}

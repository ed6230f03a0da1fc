import { bindTools, sameJson } from "@burn0/silo-core";
import { type Shape } from "@burn0/silo-core/internal";
import type { Shapes } from "../schemas/shapes.js";
import { type Fields, fieldsOf } from "../source.js";
import type { Plan, PlannedTool, Use } from "./plan.js";

/** One call, and what it should leave in the world. */
export type FirstTask = {
  tool: PlannedTool;
  input: Fields;
  /** A write that the task does not ask for, to show that its verifier notices. */
  extra?: FirstTask;
} & (
  | { kind: "update"; use: Use; row: Fields; fields: Fields }
  | { kind: "create"; use: Use; fields: Fields }
  | { kind: "call" }
);

const NEW_TEXT = "Harbour Lights";
const MOST_TRIED = 50;

/** A text field that takes any words, with names and titles first. */
function freeField(record: Shape, { resource }: Use, shapes: Shapes): string | undefined {
  const free = shapes.fieldsOf(record).flatMap(([name, field]) => {
    const shape = shapes.flatten(field);
    const isKey = [resource.id, ...resource.under].includes(name) || /id$|email|url/i.test(name);
    const takesText = shapes.typeOf(shape) === "string" && shapes.fit(NEW_TEXT, shape) === NEW_TEXT;
    return takesText && !isKey && !shape.readOnly ? [name] : [];
  });
  const shown = free.filter((name) => Object.hasOwn(resource.shown.properties ?? {}, name));
  return shown.find((name) => /^(\w*name|title)$/i.test(name)) ?? shown[0] ?? free[0];
}

function changeTask(tool: PlannedTool, shapes: Shapes): FirstTask | undefined {
  const { use, operation } = tool;
  const [row] = use?.resource.rows ?? [];
  const field = use?.body && freeField(use.body.record, use, shapes);
  if (!use?.body || !row || field === undefined) return undefined;
  const { resource, idInput, parentInputs, body } = use;
  const record = shapes.flatten(body.record);
  const keys = [resource.id, ...resource.under];
  const asked = (record.required ?? []).filter(
    (name) => idInput !== undefined || name !== resource.id,
  );
  const known = Object.fromEntries(asked.map((name) => [name, row[name]]));
  const ids = [
    ...parentInputs.map((name, at) => [name, row[resource.under[at] ?? ""]]),
    ...(idInput === undefined ? [] : [[idInput, row[resource.id]]]),
  ];
  let sent: unknown = { ...known, [field]: NEW_TEXT };
  if (body.many) sent = [sent];
  const path = [
    ...(operation.body?.input === undefined ? [] : [operation.body.input]),
    ...body.path,
  ];
  sent = path.reduceRight((inner, name) => ({ [name]: inner }), sent);
  const input = fieldsOf(
    shapes.fit({ ...fieldsOf(sent), ...Object.fromEntries(ids) }, operation.inputSchema),
  );

  const [kept] = [path.reduce<unknown>((value, name) => fieldsOf(value)[name], input)].flat();
  const isField = (name: string): boolean =>
    path.length > 0 || !operation.parameters.some((it) => it.name === name);
  const fields = Object.entries(fieldsOf(kept)).filter(
    ([name]) => isField(name) && !keys.includes(name),
  );
  const changed = fields.filter(
    ([name, value]) => idInput === undefined || !sameJson(value, row[name]),
  );
  // An object is merged into what the record holds, so its final value is not the one sent.
  if (changed.length === 0 || changed.some(([, value]) => typeof value === "object"))
    return undefined;
  const task = { tool, input, use, fields: Object.fromEntries(changed) };
  if (idInput !== undefined) return { ...task, kind: "update", row };
  return resource.id in fieldsOf(kept) ? undefined : { ...task, kind: "create" };
}

function callTask(tool: PlannedTool, shapes: Shapes): FirstTask | undefined {
  const { use, subject, operation } = tool;
  const resource = (use ?? subject)?.resource;
  const inputs = subject?.inputs ?? [
    ...(use?.parentInputs ?? []),
    ...(use?.idInput ? [use.idInput] : []),
  ];
  const keys = resource ? [...resource.under, resource.id] : [];
  const ids = inputs.map((name, at) => [name, resource?.rows[0]?.[keys[at] ?? ""]]);
  return {
    kind: "call",
    tool,
    input: fieldsOf(shapes.fit(Object.fromEntries(ids), operation.inputSchema)),
  };
}

async function isAccepted({ tool: { operation }, input }: FirstTask): Promise<boolean> {
  const { name, description, exactSchema, inputSchema } = operation;
  const schema = exactSchema ?? JSON.parse(JSON.stringify(inputSchema));
  const [tool] = bindTools({}, [{ name, description, inputSchema: schema, run: () => null }]);
  return (await tool?.execute(input))?.isError !== true;
}

async function extraWrite(
  task: FirstTask,
  tools: PlannedTool[],
  shapes: Shapes,
): Promise<FirstTask | undefined> {
  if (task.kind !== "update" && !task.tool.operation.readOnly) return task;
  const others = tools
    .filter(
      ({ use, operation }) =>
        !operation.readOnly && (use?.idInput === undefined || use.role === "remove"),
    )
    .slice(0, MOST_TRIED);
  for (const tool of others) {
    // A create that takes a list would add nothing if it were sent the least that it accepts.
    const extra = tool.use?.body?.many ? changeTask(tool, shapes) : callTask(tool, shapes);
    if (extra && (await isAccepted(extra))) return extra;
  }
  return undefined;
}

/** Changing a seeded record if the API can, or else creating one, or else any call. */
export async function firstTask({ tools, shapes }: Plan): Promise<FirstTask | undefined> {
  const rank = ({ use, operation }: PlannedTool): number =>
    (use ? (use.idInput === undefined ? 10 : 0) + use.parentInputs.length : 20) +
    (operation.readOnly ? 30 : 0);
  const ranked = tools.toSorted((a, b) => rank(a) - rank(b));
  for (const make of [changeTask, callTask]) {
    let tried = 0;
    for (const tool of ranked) {
      const isOwnChange = make === callTask && tool.use && !tool.operation.readOnly;
      const task = isOwnChange ? undefined : make(tool, shapes);
      if (task && (await isAccepted(task)))
        return { ...task, extra: await extraWrite(task, ranked, shapes) };
      if (task && ++tried > MOST_TRIED) break;
    }
  }
  return undefined;
}

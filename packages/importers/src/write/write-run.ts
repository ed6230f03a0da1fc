import type { Operation } from "../api.js";
import { camelCase, pascalCase, RESERVED } from "../names.js";
import { listInputs } from "../plan/list-query.js";
import type { PlannedTool, Resource, Use } from "../plan/plan.js";
import type { Shapes } from "../schemas/shapes.js";
import {
  bracket,
  call,
  code,
  indent,
  isIdentifier,
  keyOf,
  literal,
  quote,
  remark,
} from "./code.js";
import { replyValue } from "./write-reply.js";

const LONGEST_EXAMPLE = 1500;

/** The name of the operation's schema in replies.json. */
export const replyNameOf = ({ key, name, reply }: Operation, shapes: Shapes): string | undefined =>
  reply && shapes.nameOf(reply, `reply ${key}`, `${pascalCase(name)}Reply`);

/** The inputs that a tool's `run` takes apart, each under a name that hides nothing else. */
class Locals {
  private readonly locals = new Map<string, string>();
  hasRest = false;

  constructor(private readonly resource: Resource | undefined) {}

  of(input: string): string {
    const isFree = (name: string): boolean =>
      isIdentifier(name) &&
      !RESERVED.has(name) &&
      name !== this.resource?.variable &&
      ![...this.locals.values()].includes(name);
    const wanted = [input, camelCase(input), camelCase(`${input} input`)];
    const local = this.locals.get(input) ?? wanted.find(isFree) ?? `input${this.locals.size}`;
    this.locals.set(input, local);
    return local;
  }

  records(inputs: string[]): string {
    return `${this.resource?.variable}(${["state", ...inputs.map((it) => this.of(it))].join(", ")})`;
  }

  toString(): string {
    const items = [...this.locals].map(([name, local]) =>
      name === local ? name : `${keyOf(name)}: ${local}`,
    );
    if (items.length === 0) return this.hasRest ? "state, fields" : "state";
    const pattern = bracket("{", this.hasRest ? [...items, "...fields"] : items, "}");
    return `state, ${pattern.replace("...fields,\n}", "...fields\n}")}`;
  }
}

function listLines(operation: Operation, use: Use, locals: Locals, shapes: Shapes): string[] {
  const records = locals.records(use.parentInputs);
  const { options, where, unused } = listInputs(operation.parameters, use.resource, shapes);
  const query: Record<string, unknown> = {};
  if (where.size > 0) {
    query.where = Object.fromEntries(
      [...where].map(([field, { name }]) => [field, code(locals.of(name))]),
    );
  }
  for (const [option, { name, shape }] of options) {
    const { default: usual, minimum } = shapes.flatten(shape);
    const fallback =
      option === "limit" && Number.isInteger(usual) && Number(usual) > 0
        ? ` ?? ${Number(usual)}`
        : "";
    query[option] = code(locals.of(name) + fallback);
    if (option === "page" && (usual ?? minimum) === 0) query.firstPage = 0;
  }
  const items = Object.keys(query).length > 0 ? [literal(query)] : [];
  return [
    ...(unused.length > 0 ? [`// TODO: apply ${remark(unused.join(", "))}.`] : []),
    `const page = ${call(`${records}.list`, ...items)};`,
  ];
}

/** The variable that the statement sets, and its value. */
function writeChange(operation: Operation, use: Use, locals: Locals): [string, string] {
  const { role, body, idInput } = use;
  const records = locals.records(use.parentInputs);
  const id = idInput === undefined ? [] : [locals.of(idInput)];
  if (role === "get" || role === "remove") return ["record", `${records}.${role}(${id.join("")})`];
  const apply = (fields: string): string =>
    `${records}.${role}(${(role === "update" ? [...id, fields] : [fields, ...id]).join(", ")})`;

  const whole = operation.body?.input;
  const [wrapper] = body?.path ?? [];
  if (whole === undefined && wrapper === undefined) {
    // Without a body, the query holds the fields.
    const apart = operation.parameters.filter(
      ({ place }) => body !== undefined || place !== "query",
    );
    for (const { name } of apart) locals.of(name);
    locals.hasRest = true;
    return ["record", apply("fields")];
  }
  const holder = locals.of(whole ?? wrapper ?? "");
  const sent =
    whole !== undefined && wrapper !== undefined ? `Object(${holder})[${quote(wrapper)}]` : holder;
  if (!body?.many) return ["record", apply(sent)];
  const isTyped =
    sent === holder && operation.inputSchema.properties?.[whole ?? wrapper ?? ""]?.items;
  const list = isTyped ? `(${sent} ?? [])` : `[${sent} ?? []].flat()`;
  if (idInput !== undefined) return ["record", apply(isTyped ? `${sent}?.[0]` : `${list}[0]`)];
  return ["records", `${list}.map((fields) => ${apply("fields")})`];
}

function stubLines({ operation, subject }: PlannedTool, shapes: Shapes): [string[], unknown] {
  const lines = [
    operation.readOnly
      ? "// TODO: answer from the world."
      : "// TODO: make the change that this call stands for.",
  ];
  const { example, reply = {} } = operation;
  let value: unknown;
  if (subject) {
    const { resource, inputs } = subject;
    const ids = inputs.map((name) =>
      isIdentifier(name) ? `input.${name}` : `input[${quote(name)}]`,
    );
    const found = `${resource.variable}(${["state", ...ids.slice(0, -1)].join(", ")}).get(${ids.at(-1)})`;
    const fields = shapes.fieldsOf(reply).map(([name]) => name);
    const shared = fields.filter((name) => Object.hasOwn(resource.shown.properties ?? {}, name));
    if (shared.includes(resource.id) && shared.length * 4 > fields.length * 3)
      value = code("record");
    lines.push(value ? `const record = ${found};` : `${found};`);
  }
  if (!operation.readOnly)
    lines.push(`state.requests.push({ tool: ${quote(operation.name)}, input });`);
  if (!operation.reply) return [lines, operation.http ? {} : { ok: true }];
  const sample = shapes.fit(example ?? shapes.exampleOf(reply), reply);
  return [lines, value ?? (JSON.stringify(sample).length > LONGEST_EXAMPLE ? {} : sample)];
}

export function writeRun(tool: PlannedTool, shapes: Shapes): string {
  const { operation, use } = tool;
  const locals = new Locals(use?.resource);
  const isEmpty = operation.http?.status === 204;
  let lines: string[];
  let value: unknown;
  if (!use) {
    [lines, value] = stubLines(tool, shapes);
  } else if (use.role === "list") {
    lines = listLines(operation, use, locals, shapes);
    value = replyValue(operation, use, "page", shapes);
  } else {
    const [variable, change] = writeChange(operation, use, locals);
    lines = [isEmpty ? `${change};` : `const ${variable} = ${change};`];
    value = replyValue(operation, use, variable, shapes);
  }
  const name = replyNameOf(operation, shapes);
  const result = name === undefined ? literal(value) : call("reply", quote(name), literal(value));
  const usesWorld = tool.subject !== undefined || !operation.readOnly;
  const parameters = use ? locals.toString() : usesWorld ? "state, input" : "";
  return `run(${parameters}) {\n${indent([...lines, `return ${isEmpty ? "null" : result};`].join("\n"))}\n}`;
}

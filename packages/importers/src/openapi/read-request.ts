import type { Shape } from "@burn0/silo-core/internal";
import type { Operation, Parameter } from "../api.js";
import { inputSchemaOf } from "../schemas/input-schema.js";
import { isScalar, summaryOf } from "../schemas/read-keywords.js";
import { type Fields, fieldsOf, listOf, textOf } from "../source.js";
import { contentOf, type Document } from "./document.js";

type Request = Pick<Operation, "parameters" | "body" | "inputSchema"> & {
  /** With each parameter under its input's name. */
  path: string;
  /** For each renamed input, its name in a request. */
  names: Record<string, string>;
};

const PORTABLE = /^(?!__proto__$)[\w.-]{1,64}$/;
const STANDARD_HEADERS = /^(accept(-\w+)?|authorization|content-(type|length)|host|user-agent)$/i;

function readBody({ source, shapes }: Document, operation: Fields, declared: Fields[]) {
  const inBody = declared.find((it) => it.in === "body");
  const inForm = declared.filter((it) => it.in === "formData");
  if (inForm.length > 0) {
    const properties = Object.fromEntries(inForm.map((it) => [textOf(it.name), it]));
    const required = inForm.filter((it) => it.required === true).map((it) => it.name);
    return { shape: shapes.read({ properties, required }, source), required: true };
  }
  const body = inBody ?? source.follow(operation.requestBody);
  const content = inBody ?? contentOf(body);
  if (!content) return undefined;
  return { shape: shapes.read(content.schema, source), required: body.required === true };
}

/** Puts an operation's path, query, headers and body together as one input. */
export function readRequest(
  document: Document,
  route: { method: string; path: string },
  item: Fields,
  operation: Fields,
): Request {
  const { source, shapes, credentials } = document;
  const listed = [...listOf(item.parameters), ...listOf(operation.parameters)];
  const byPlace = listed
    .map((it) => source.follow(it))
    .map((it) => [`${textOf(it.in)} ${textOf(it.name)}`, it] as const);
  const declared = new Map(byPlace);
  const parameters: Parameter[] = [];
  const names: Record<string, string> = {};

  function add(sentAs: string, place: Parameter["place"], raw: Fields): string {
    const wanted = PORTABLE.test(sentAs)
      ? sentAs
      : sentAs
          .replace(/[^\w.-]+/g, "_")
          .replace(/^_+|_+$/g, "")
          .slice(0, 56) || place;
    let name = wanted;
    for (let count = 2; parameters.some((it) => it.name === name); count++) name = wanted + count;
    const schema = raw.schema ?? contentOf(raw)?.schema ?? (raw.type ? raw : { type: "string" });
    // A parameter may share the schema of a record's read-only field, and is sent all the same.
    const shape: Shape = { ...shapes.read(schema, source), readOnly: false };
    if (raw.example !== undefined && isScalar(raw.example)) shape.examples = [raw.example];
    const description = summaryOf(raw.description, 240);
    if (description) shape.description = description;
    parameters.push({ name, place, shape, required: place === "path" || raw.required === true });
    if (name !== sentAs && place !== "path") names[name] = sentAs;
    return name;
  }

  const path = route.path.replace(
    /\{([^{}]*)\}/g,
    (_, name: string) => `{${add(name, "path", fieldsOf(declared.get(`path ${name}`)))}}`,
  );
  for (const raw of declared.values()) {
    const name = textOf(raw.name);
    if (name === "" || credentials.has(`${textOf(raw.in)} ${name.toLowerCase()}`)) continue;
    if (raw.in === "query") add(name, "query", raw);
    if (raw.in === "header" && !STANDARD_HEADERS.test(name)) add(name, "header", raw);
  }

  const root: Shape = {
    type: "object",
    properties: Object.fromEntries(parameters.map(({ name, shape }) => [name, shape])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  };
  const sent = readBody(document, operation, [...declared.values()]);
  const flat = shapes.flatten(sent?.shape ?? {});
  const fields = Object.keys(flat.properties ?? {});
  const isEmpty =
    fields.length === 0 && (flat.additionalProperties === false || route.method === "GET");
  if (!sent || isEmpty)
    return { path, names, parameters, inputSchema: inputSchemaOf(root, shapes) };

  // A body often repeats the id that ends the path. Any other shared name means two things.
  const clashes = (field: string): boolean =>
    parameters.some(({ name }) => name === field) &&
    !(/id$/i.test(field) && path.endsWith(`{${field}}`));
  const body: Operation["body"] = { shape: sent.shape };
  if (fields.length > 0 && fields.every((field) => PORTABLE.test(field) && !clashes(field))) {
    root.properties = { ...root.properties, ...flat.properties, ...root.properties };
    root.required = [...new Set([...(root.required ?? []), ...(flat.required ?? [])])];
    root.additionalProperties = flat.additionalProperties !== false;
  } else {
    body.input = parameters.some(({ name }) => name === "body") ? "request_body" : "body";
    root.properties = { ...root.properties, [body.input]: sent.shape };
    if (sent.required) root.required?.push(body.input);
  }
  return { path, names, parameters, body, inputSchema: inputSchemaOf(root, shapes) };
}

import type { JsonValue } from "@burn0/silo-core";
import { isPlainObject, type Shape } from "@burn0/silo-core/internal";
import { tryParseJson } from "@burn0/silo-project/internal";
import { bare } from "../names.js";
import { shapeOfExample } from "../schemas/read-keywords.js";
import type { Shapes } from "../schemas/shapes.js";
import { type Fields, fieldsOf } from "../source.js";
import { contentOf, type Document } from "./document.js";

export type Replies = {
  status: number;
  reply?: Shape;
  example?: unknown;
  errorStatus?: Record<string, number>;
  errorBody?: JsonValue;
};

const MESSAGE = /^(error)?(message|msg|detail|description|text)$|^(errors?|title|reason)$/;
const STATUS = /^(http|error)?(status|code|statuscode)$/;
const CODE = /^(error)?(code|type|name)$/;

function readResponse({ source, shapes }: Document, given: unknown) {
  const response = source.follow(given);
  const content = contentOf(response) ?? response;
  // Swagger 2 keys its examples by media type, and OpenAPI 3 wraps each in an object.
  const [first] = Object.values(fieldsOf(content.examples));
  const stated = content.example ?? (content === response ? first : source.follow(first).value);
  const example = typeof stated === "string" ? (tryParseJson(stated) ?? stated) : stated;
  if (content.schema) return { reply: shapes.read(content.schema, source), example };
  return { reply: typeof example === "object" ? shapeOfExample(example) : undefined, example };
}

/** An error's shape, with placeholders where the message, the code and the status belong. */
function errorTemplate(given: Shape, shapes: Shapes, name = "error", depth = 0): unknown {
  const shape = shapes.flatten(given);
  const type = shapes.typeOf(shape);
  if (type === "integer" || type === "number") return STATUS.test(name) ? "{status}" : undefined;
  if (type === "string" || type === undefined) {
    if (shape.enum ?? shape.format ?? shape.pattern) return undefined;
    return MESSAGE.test(name) ? "{message}" : CODE.test(name) ? "{code}" : undefined;
  }
  if (depth > 2 || !/error|^(messages|meta|detail)$/.test(name)) return undefined;
  if (shape.items) {
    const item = errorTemplate(shape.items, shapes, "error", depth + 1);
    return item === undefined ? undefined : [item];
  }
  const fields = shapes.fieldsOf(shape).flatMap(([field, inner]) => {
    const { enum: values } = shapes.flatten(inner);
    const value =
      errorTemplate(inner, shapes, bare(field), depth + 1) ??
      values?.find((it) => typeof it === "string" && /invalid.?request/i.test(it)) ??
      (shape.required?.includes(field) ? shapes.fit(undefined, inner) : undefined);
    return value === undefined ? [] : [[field, value]];
  });
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

export function readReplies(document: Document, operation: Fields): Replies {
  const responses = fieldsOf(operation.responses);
  const codes = Object.keys(responses);
  const success = codes.find((code) => code.startsWith("2")) ?? "default";
  const replies: Replies = {
    status: Number(success) || 200,
    ...readResponse(document, responses[success]),
  };
  if (replies.status === 204) delete replies.reply;
  if (codes.includes("422") && !codes.includes("400")) replies.errorStatus = { invalid_input: 422 };
  for (const code of codes.filter((it) => /^(4|default)/.test(it) && it !== success)) {
    const { reply } = readResponse(document, responses[code]);
    const template = reply && errorTemplate(reply, document.shapes);
    if (isPlainObject(template) || Array.isArray(template))
      replies.errorBody ??= template as JsonValue;
  }
  return replies;
}

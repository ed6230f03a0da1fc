// Checks replies against the specification itself, with none of the importer's code.
import { Ajv } from "ajv";
import addFormats from "ajv-formats";

const KEPT = `type enum const format pattern minimum maximum minLength maxLength minItems maxItems
  uniqueItems multipleOf minProperties maxProperties`.split(/\s+/);

/** For an OpenAPI 3 document in one file. */
export function replyCheck(document) {
  const ajv = addFormats(
    new Ajv({
      strict: false,
      logger: false,
      validateSchema: false,
      unicodeRegExp: false,
      inlineRefs: false,
      code: { optimize: false },
    }),
  );
  const at = (ref) =>
    ref
      .split("/")
      .slice(1)
      .reduce(
        (value, step) =>
          value?.[decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~")],
        document,
      );
  const follow = (value) => (value?.$ref ? follow(at(value.$ref)) : value);
  const ids = new Map();

  function toJsonSchema(given) {
    if (typeof given !== "object" || given === null) return given ?? {};
    if (given.$ref) {
      if (!ids.has(given.$ref)) {
        const id = `schema-${ids.size}`;
        ids.set(given.$ref, id);
        ajv.addSchema(toJsonSchema(at(given.$ref)), id);
      }
      return { $ref: ids.get(given.$ref) };
    }
    const schema = Object.fromEntries(
      KEPT.filter((key) => key in given).map((key) => [key, given[key]]),
    );
    for (const key of ["items", "additionalProperties", "not"])
      if (key in given) schema[key] = toJsonSchema(given[key]);
    for (const key of ["allOf", "anyOf", "oneOf"])
      if (given[key]) schema[key] = given[key].map(toJsonSchema);
    const fields = Object.entries(given.properties ?? {});
    schema.properties = Object.fromEntries(
      fields.map(([name, field]) => [name, toJsonSchema(field)]),
    );
    if (Array.isArray(given.required))
      schema.required = given.required.filter((name) => !given.properties?.[name]?.writeOnly);
    return given.nullable ? { anyOf: [schema, { type: "null" }] } : schema;
  }

  function replySchema(method, path) {
    const { responses = {} } = follow(document.paths[path])[method.toLowerCase()];
    const status = Object.keys(responses).find((code) => code.startsWith("2")) ?? "default";
    const content = Object.entries(follow(responses[status])?.content ?? {});
    const { schema } = (content.find(([type]) => type.includes("json")) ?? content[0])?.[1] ?? {};
    return status === "204" ? undefined : schema;
  }

  function lists(given, [name, ...rest], depth = 0) {
    const schema = follow(given);
    if (!schema || depth > 8) return false;
    if (name === undefined) return !schema.writeOnly;
    const parts = [
      schema.items ?? [],
      schema.allOf ?? [],
      schema.anyOf ?? [],
      schema.oneOf ?? [],
    ].flat();
    return (
      lists(schema.properties?.[name], rest, depth + 1) ||
      parts.some((part) => lists(part, [name, ...rest], depth + 1))
    );
  }

  return {
    /** Whether the reply has a field at this path, directly or inside a usual envelope. */
    shows(method, path, field) {
      const names = field.filter((name) => name !== 0 && name !== "body");
      return [[], ["data"], ["result"]].some((envelope) =>
        lists(replySchema(method, path), [...envelope, ...names]),
      );
    },
    /** Why a reply does not fit, if it does not. */
    misfit(method, path, reply) {
      const validate = ajv.compile(toJsonSchema(replySchema(method, path)));
      return validate(reply)
        ? undefined
        : ajv.errorsText(validate.errors.slice(0, 2), { dataVar: "reply" });
    },
  };
}

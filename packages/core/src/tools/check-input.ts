import type { Ajv, ErrorObject, Options, ValidateFunction } from "ajv";
import type { JsonSchema, ToolDefinition } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { didYouMean } from "../errors/nearest-names.js";
import { toolError } from "../errors/tool-error.js";
import { isPlainObject } from "../json/json-value.js";
import { createAjv } from "./create-ajv.js";
import { sourceOf } from "./offered-schema.js";
import { plainTest } from "./plain-test.js";
import { acceptedValue } from "./standard-schema.js";

const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  logger: false,
  ownProperties: true,
  addUsedSchema: false,
  // So that 19.99 is a multiple of 0.01.
  multipleOfPrecision: 6,
  code: { optimize: false },
};
const OPENERS = [
  "additionalProperties",
  "patternProperties",
  "unevaluatedProperties",
  "allOf",
  "anyOf",
  "oneOf",
  "if",
  "$ref",
];
const SHOWN = 8;

const compilers = new Map<string, Ajv>();
const validators = new WeakMap<JsonSchema, ValidateFunction>();
const plainTests = new WeakMap<JsonSchema, ReturnType<typeof plainTest>>();

// A misspelt optional argument would otherwise be dropped without a word.
const isClosed = (schema: JsonSchema): boolean =>
  "properties" in schema && !OPENERS.some((keyword) => keyword in schema);

const closed = (schema: JsonSchema): JsonSchema =>
  isClosed(schema) ? { ...schema, additionalProperties: false } : schema;

function compile(inputSchema: JsonSchema, checkSchema: boolean): ValidateFunction {
  const { $schema, ...schema } = inputSchema;
  const modern =
    /2019|2020/.test(String($schema)) || JSON.stringify(schema).includes('"prefixItems"');
  const key = `${modern} ${checkSchema}`;
  let ajv = compilers.get(key);
  if (!ajv) {
    // Compiling the meta-schema costs more than a whole rollout, so only validation does it.
    const options = { ...OPTIONS, meta: checkSchema, validateSchema: checkSchema };
    ajv = createAjv(options, modern);
    compilers.set(key, ajv);
  }
  return ajv.compile(closed(schema));
}

/** Why a schema cannot be used for a tool's input, if it cannot. */
export function schemaProblem(schema: unknown): string | undefined {
  if (!isPlainObject(schema)) return "it is not an object";
  // Its own library checks the input, and may allow patterns that Ajv does not.
  if (sourceOf(schema) || plainTest(schema)) return undefined;
  try {
    compile(schema, true);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

const propertiesOf = (schema: JsonSchema): Record<string, unknown> =>
  isPlainObject(schema.properties) ? schema.properties : {};

function describeParameters(schema: JsonSchema): string {
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const parameters = Object.entries(propertiesOf(schema)).map(([name, property]) => {
    const type = isPlainObject(property)
      ? [(property.type ?? []) as string[]].flat().join(" or ")
      : "";
    const notes = [type, required.includes(name) ? "required" : "optional"].filter(Boolean);
    return `${name} (${notes.join(", ")})`;
  });
  return parameters.length > 0
    ? `Parameters: ${parameters.join(", ")}.`
    : "It lists no parameters.";
}

const describeUnknown = (name: string, schema: JsonSchema): string =>
  `${JSON.stringify(name.slice(0, 100))} is not a parameter.${didYouMean(name, Object.keys(propertiesOf(schema)))}`;

function describeError(error: ErrorObject, schema: JsonSchema): string {
  const path = error.instancePath.slice(1).replaceAll("/", ".");
  const inside = (name: unknown): string =>
    JSON.stringify(`${path && `${path}.`}${String(name).slice(0, 100)}`);
  const params = error.params as Record<string, unknown>;
  switch (error.keyword) {
    case "required":
      return `${inside(params.missingProperty)} is missing.`;
    case "additionalProperties": {
      const name = String(params.additionalProperty);
      return path ? `${inside(name)} is not a parameter.` : describeUnknown(name, schema);
    }
    case "enum":
      return `"${path}" must be one of ${JSON.stringify(params.allowedValues)}.`;
    default:
      return `${path ? `"${path}"` : "The input"} ${error.message ?? "is not valid"}.`;
  }
}

function problemsWith(input: unknown, schema: JsonSchema): string[] {
  if (!isPlainObject(input)) return ["The arguments must be a JSON object."];
  if (sourceOf(schema)) {
    const names = isClosed(schema) ? Object.keys(input) : [];
    const unknown = names.filter((name) => !Object.hasOwn(propertiesOf(schema), name));
    return unknown.slice(0, SHOWN).map((name) => describeUnknown(name, schema));
  }
  if (!plainTests.has(schema)) plainTests.set(schema, plainTest(closed(schema)));
  if (plainTests.get(schema)?.(input)) return [];
  let validate = validators.get(schema);
  if (!validate) validators.set(schema, (validate = compile(schema, false)));
  if (validate(input)) return [];
  return (validate.errors ?? []).slice(0, SHOWN).map((error) => describeError(error, schema));
}

/**
 * Hands `use` the input, with any defaults and transforms of a Standard Schema. Throws
 * `invalid_input`, naming the real parameters, unless it fits the tool's schema.
 */
export function withCheckedInput(
  { name, inputSchema }: Pick<ToolDefinition, "name" | "inputSchema">,
  input: unknown,
  use: (input: unknown) => unknown,
): unknown {
  const problems = [...new Set(problemsWith(input, inputSchema))].join(" ");
  if (problems) {
    const message = `Invalid arguments for ${name}: ${problems} ${describeParameters(inputSchema)}`;
    throw toolError("invalid_input", message);
  }
  const verdict = sourceOf(inputSchema)?.["~standard"].validate(input);
  if (!verdict) return use(input);
  const proceed = (settled: Awaited<typeof verdict>): unknown =>
    use(acceptedValue(name, settled, describeParameters(inputSchema)));
  return verdict instanceof Promise ? verdict.then(proceed) : proceed(verdict);
}

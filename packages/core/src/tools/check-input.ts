import type { Ajv, ErrorObject, Options, ValidateFunction } from "ajv";
import type { JsonSchema, ToolDefinition } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { didYouMean } from "../errors/nearest-names.js";
import { toolError } from "../errors/tool-error.js";
import { isPlainObject } from "../json/json-value.js";
import { createAjv } from "./create-ajv.js";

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
  // A misspelt optional argument would otherwise be dropped without a word.
  const closed = "properties" in schema && !OPENERS.some((keyword) => keyword in schema);
  return ajv.compile(closed ? { ...schema, additionalProperties: false } : schema);
}

/** Why a schema cannot be used for a tool's input, if it cannot. */
export function schemaProblem(schema: unknown): string | undefined {
  if (!isPlainObject(schema)) return "it is not an object";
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
      const hint = path ? "" : didYouMean(name, Object.keys(propertiesOf(schema)));
      return `${inside(name)} is not a parameter.${hint}`;
    }
    case "enum":
      return `"${path}" must be one of ${JSON.stringify(params.allowedValues)}.`;
    default:
      return `${path ? `"${path}"` : "The input"} ${error.message ?? "is not valid"}.`;
  }
}

/** Throws `invalid_input`, naming the real parameters, unless `input` fits the tool's schema. */
export function checkInput({ name, inputSchema }: ToolDefinition, input: unknown): void {
  let problems = ["The arguments must be a JSON object."];
  if (isPlainObject(input)) {
    let validate = validators.get(inputSchema);
    if (!validate) validators.set(inputSchema, (validate = compile(inputSchema, false)));
    if (validate(input)) return;
    problems = (validate.errors ?? [])
      .slice(0, SHOWN)
      .map((error) => describeError(error, inputSchema));
  }
  throw toolError(
    "invalid_input",
    `Invalid arguments for ${name}: ${[...new Set(problems)].join(" ")} ${describeParameters(inputSchema)}`,
  );
}

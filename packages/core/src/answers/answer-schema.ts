import type { ErrorObject, ValidateFunction } from "ajv";
import type { JsonSchema } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { SiloError } from "../errors/silo-error.js";
import { createAjv } from "../tools/create-ajv.js";
import { plainTest } from "../tools/plain-test.js";

const MOST_KEPT = 1000;
/** By the schema's text, since each variant of a family has its own copy. */
const validators = new Map<string, ValidateFunction>();

function compile({ $schema, ...schema }: JsonSchema, text: string): ValidateFunction {
  const modern = /2019|2020/.test(String($schema)) || text.includes('"prefixItems"');
  const lenient = { strict: false, logger: false, meta: false, validateSchema: false } as const;
  try {
    return createAjv({ ...lenient, strictNumbers: true, multipleOfPrecision: 6 }, modern).compile(
      schema,
    );
  } catch (cause) {
    const message = `The task's answerSchema is no JSON Schema: ${messageOf(cause)}`;
    throw new SiloError("task_invalid", message, { cause });
  }
}

function describe({ instancePath, message, keyword, params }: ErrorObject): string {
  const place = instancePath ? `"${instancePath.slice(1).replaceAll("/", ".")}"` : "it";
  const { allowedValues } = params as { allowedValues?: unknown };
  return `${place} ${keyword === "enum" ? `must be one of ${JSON.stringify(allowedValues)}` : message}`;
}

function validatorOf(schema: JsonSchema): ValidateFunction {
  const text = JSON.stringify(schema);
  const validate = validators.get(text) ?? compile(schema, text);
  if (validators.size >= MOST_KEPT) validators.clear();
  validators.set(text, validate);
  return validate;
}

/** Gives the test of whether a value fits a schema. */
export const fitTest = (schema: JsonSchema): ((value: unknown) => boolean) =>
  plainTest(schema) ?? validatorOf(schema);

/** Gives the test for a schema, which says why a value does not fit, if it does not. */
export function misfitTest(schema: JsonSchema): (value: unknown) => string | undefined {
  const fits = fitTest(schema);
  return (value) => {
    if (fits(value)) return undefined;
    const validate = validatorOf(schema);
    return validate(value) ? undefined : describe(validate.errors?.at(-1) as ErrorObject);
  };
}

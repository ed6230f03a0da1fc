import { bindTools, type JsonSchema, SiloError, toolError } from "@burn0/silo-core";
import { isPlainObject, messageOf, schemaProblem } from "@burn0/silo-core/internal";

type Issue = {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
};
type Verdict = { readonly value?: unknown; readonly issues?: readonly Issue[] | undefined };

/** The part of standardschema.dev that is used here, which zod and others implement. */
export type StandardSchema<Output = unknown> = {
  readonly "~standard": {
    readonly validate: (value: unknown) => Verdict | Promise<Verdict>;
    readonly types?: { readonly output: Output } | undefined;
    readonly jsonSchema?: { readonly input: (options: { target: string }) => JsonSchema };
  };
};

export type InputSchema = {
  json: JsonSchema;
  /** Gives the input with its defaults, or throws `invalid_input`. */
  parse: (input: unknown) => Promise<unknown>;
};

export const propertiesOf = (schema: JsonSchema): [string, JsonSchema][] =>
  Object.entries(isPlainObject(schema.properties) ? schema.properties : {}).map(
    ([name, property]) => [name, isPlainObject(property) ? property : {}],
  );

function describeIssue({ message, path = [] }: Issue): string {
  const keys = path.map((part) => String(typeof part === "object" ? part.key : part));
  return keys.length > 0 ? `"${keys.join(".")}": ${message}.` : `${message}.`;
}

function fromStandard(name: string, { "~standard": standard }: StandardSchema): InputSchema {
  if (!standard.jsonSchema) throw new Error("it cannot give its JSON Schema. Use zod 4.2 or later");
  return {
    json: standard.jsonSchema.input({ target: "draft-2020-12" }),
    async parse(input) {
      const { value, issues } = await standard.validate(input);
      if (!issues) return value;
      const problems = issues.slice(0, 8).map(describeIssue).join(" ");
      throw toolError("invalid_input", `Invalid arguments for ${name}: ${problems}`);
    },
  };
}

function fromJson(name: string, json: JsonSchema): InputSchema {
  const problem = schemaProblem(json);
  if (problem) throw new Error(problem);
  // Checked as an environment's tool is, so that an agent reads the same refusals from both.
  const [checker] = bindTools(null, [
    { name, description: "", inputSchema: json, run: () => null },
  ]);
  const defaults = propertiesOf(json).filter(([, property]) => "default" in property);
  return {
    json,
    async parse(input) {
      const result = await checker?.execute(input);
      if (result?.isError) throw toolError("invalid_input", messageOf(result.output));
      const filled = defaults.map(([key, property]) => [key, structuredClone(property.default)]);
      return { ...Object.fromEntries(filled), ...(input as object) };
    },
  };
}

export function readInputSchema(name: string, given: object | undefined): InputSchema {
  try {
    const schema = given ?? { type: "object", properties: {} };
    const { json, parse } =
      "~standard" in schema
        ? fromStandard(name, schema as StandardSchema)
        : fromJson(name, schema as JsonSchema);
    if ((json.type ?? "object") !== "object") throw new Error("it must describe an object");
    return { parse, json: { ...json, type: "object" } };
  } catch (cause) {
    throw new SiloError(
      "skill_invalid",
      `The inputSchema of ${name} cannot be used: ${messageOf(cause)}.`,
      { cause },
    );
  }
}

import { bindTools, type JsonSchema, SiloError, toolError } from "@burn0/silo-core";
import {
  acceptedValue,
  isPlainObject,
  jsonSchemaOf,
  messageOf,
  schemaProblem,
  type StandardSchema,
} from "@burn0/silo-core/internal";

export type { StandardSchema };

export type InputSchema = {
  json: JsonSchema;
  /** Gives the input with its defaults, or throws `invalid_input`. */
  parse: (input: unknown) => Promise<unknown>;
};

export const propertiesOf = (schema: JsonSchema): [string, JsonSchema][] =>
  Object.entries(isPlainObject(schema.properties) ? schema.properties : {}).map(
    ([name, property]) => [name, isPlainObject(property) ? property : {}],
  );

const fromStandard = (name: string, schema: StandardSchema): InputSchema => ({
  json: jsonSchemaOf(schema),
  parse: async (input) => acceptedValue(name, await schema["~standard"].validate(input)),
});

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

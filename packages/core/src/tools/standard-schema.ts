import type { JsonSchema } from "../contracts.js";
import { toolError } from "../errors/tool-error.js";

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

const SHOWN = 8;

/** What an agent may send, before defaults and transforms. */
export function jsonSchemaOf({ "~standard": standard }: StandardSchema): JsonSchema {
  if (!standard.jsonSchema) {
    throw new Error(
      "it cannot give its JSON Schema. Use zod 4.2 or later, or a library that implements Standard JSON Schema",
    );
  }
  return standard.jsonSchema.input({ target: "draft-2020-12" });
}

function describeIssue({ message, path = [] }: Issue): string {
  const keys = path.map((part) => String(typeof part === "object" ? part.key : part));
  const sentence = message.replace(/\.?$/, ".");
  return keys.length > 0 ? `"${keys.join(".")}": ${sentence}` : sentence;
}

/** The input as the schema read it. Throws `invalid_input` if the schema refused it. */
export function acceptedValue(tool: string, { value, issues }: Verdict, advice = ""): unknown {
  if (!issues) return value;
  const problems = issues.slice(0, SHOWN).map(describeIssue).join(" ");
  throw toolError("invalid_input", `Invalid arguments for ${tool}: ${problems} ${advice}`.trim());
}

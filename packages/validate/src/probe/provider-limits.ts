import type { Finding, ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { warning } from "../finding.js";

const ROOT_KEYWORDS = ["oneOf", "anyOf", "allOf", "enum", "not"];
const HOLD_SCHEMAS = ["items", "prefixItems", "additionalProperties", "oneOf", "anyOf", "allOf"];
const NAME_SCHEMAS = ["properties", "$defs", "definitions"];

function* nestedProblems(schema: unknown, path: string): Generator<string> {
  if (!isPlainObject(schema)) return;
  if ("$ref" in schema)
    yield `has a $ref at ${path}, which Gemini may refuse. Write it out in place`;
  if ([schema.type].flat().includes("array") && !("items" in schema)) {
    yield `has an array with no "items" at ${path}, which OpenAI and Gemini refuse`;
  }
  for (const keyword of HOLD_SCHEMAS) {
    for (const inner of [schema[keyword]].flat())
      yield* nestedProblems(inner, `${path}.${keyword}`);
  }
  for (const keyword of NAME_SCHEMAS) {
    const named = isPlainObject(schema[keyword]) ? Object.entries(schema[keyword]) : [];
    for (const [name, inner] of named) yield* nestedProblems(inner, `${path}.${keyword}.${name}`);
  }
}

function* schemaProblems(schema: Record<string, unknown>): Generator<string> {
  const keyword = ROOT_KEYWORDS.find((candidate) => candidate in schema);
  if (keyword) {
    yield `has "${keyword}" at its root, which OpenAI or Anthropic refuses. Move it into a property`;
  } else if (schema.type !== "object") {
    yield `needs "type": "object" at its root, or providers refuse it`;
  }
  const names = isPlainObject(schema.properties) ? Object.keys(schema.properties) : [];
  for (const name of names.filter((candidate) => !/^[\w.-]{1,64}$/.test(candidate))) {
    yield `has the parameter ${JSON.stringify(name)}, which Anthropic refuses. Use letters, digits, "_", "." and "-"`;
  }
  yield* nestedProblems(schema, "inputSchema");
}

/** What Silo accepts in a tool, and a model's provider would not. */
export function checkProviderLimits({ name, inputSchema }: ToolDefinition): Finding[] {
  const tool = JSON.stringify(name);
  const findings = [...schemaProblems(inputSchema)].map((problem) =>
    warning("tool_schema_not_portable", `The schema of tool ${tool} ${problem}.`),
  );
  if (/^[\w-]{1,64}$/.test(name)) return findings;
  const message = `OpenAI and Anthropic refuse the tool name ${tool}. Use 1 to 64 letters, digits, "_" and "-".`;
  return [warning("tool_name_not_portable", message), ...findings];
}

import type { Shape } from "@burn0/silo-core/internal";
import type { Names } from "../names.js";
import type { Plan, PlannedTool } from "../plan/plan.js";
import { innerShapes, type Shapes } from "../schemas/shapes.js";
import { code, indent, literal, quote } from "./code.js";
import type { Block, CodeFile, GeneratedFile } from "./files.js";
import { replyNameOf, writeRun } from "./write-run.js";
import { BUILDERS, writeSchema } from "./write-schema.js";

// A longer schema has a file of its own, so that the tools can be read at a glance.
const LONGEST_INLINE = 200;

const API = `import { fitSchema, toolsFor } from "@burn0/silo";
import replies from "./replies.json" with { type: "json" };
import type { State } from "./state.js";

export const tool = toolsFor<State>();

/** Lets an object hold fields that its schema does not list. */
export const open = { additionalProperties: true };

/** Leaves out the fields that the reply's schema lacks, and makes up those that it requires. */
export function reply(schema: keyof typeof replies, value: unknown): unknown {
  return fitSchema(value, { $ref: schema }, replies);
}
`;

function writeGroup(
  group: string,
  tools: PlannedTool[],
  plan: Plan,
  errors: Map<string, string>,
): CodeFile[] {
  const inputs: Block[] = [];
  const blocks = tools.map((tool): Block => {
    const { key, name, description, http, readOnly, exactSchema, inputSchema } = tool.operation;
    let schema = exactSchema ? literal(exactSchema) : writeSchema(inputSchema);
    if (schema.length > LONGEST_INLINE) {
      inputs.push({ key, text: `export const ${tool.variable} = ${schema};` });
      schema = `inputs.${tool.variable}`;
    }
    const errorBody = errors.get(JSON.stringify(http?.errorBody));
    const fields = [
      `name: ${quote(name)}`,
      `description: ${quote(description)}`,
      ...(http ? [`http: ${literal({ ...http, errorBody: errorBody && code(errorBody) })}`] : []),
      ...(readOnly ? ["readOnly: true"] : []),
      `inputSchema: ${schema}`,
      writeRun(tool, plan.shapes),
    ];
    return {
      key,
      text: `export const ${tool.variable} = tool({\n${indent(fields.join(",\n"))},\n});`,
    };
  });

  const builders = { from: "@burn0/silo", names: BUILDERS };
  const imports: CodeFile["imports"] = [
    builders,
    { from: "../api.js", names: ["open", "reply", "tool"] },
    { from: "../errors.js", names: [...errors.values()] },
    { from: `../inputs/${group}.js`, names: ["inputs"], form: "namespace" },
    { from: "../resources.js", names: plan.resources.map(({ variable }) => variable) },
  ];
  return [
    { kind: "code", path: `tools/${group}.ts`, imports, blocks },
    {
      kind: "code",
      path: `inputs/${group}.ts`,
      imports: [builders, { from: "../api.js", names: ["open"] }],
      blocks: inputs,
    },
  ];
}

/** Only what fitting a reply reads. */
function withoutNotes(shape: Shape): unknown {
  const {
    description: _d,
    readOnly: _r,
    writeOnly: _w,
    examples,
    properties,
    anyOf,
    items,
    additionalProperties: others,
    ...rest
  } = shape;
  const shown = Object.entries(properties ?? {}).filter(([, field]) => !field.writeOnly);
  return {
    ...rest,
    required: shape.required?.filter((name) => !properties?.[name]?.writeOnly),
    examples: innerShapes(shape).length === 0 ? examples : undefined,
    properties:
      properties && Object.fromEntries(shown.map(([name, it]) => [name, withoutNotes(it)])),
    anyOf: anyOf?.map(withoutNotes),
    items: items && withoutNotes(items),
    additionalProperties: typeof others === "object" ? withoutNotes(others) : others,
  };
}

function writeReplies(tools: PlannedTool[], shapes: Shapes): GeneratedFile {
  const named = tools.flatMap(({ operation }) => replyNameOf(operation, shapes) ?? []);
  const all = shapes.reachedFrom(named.map(($ref) => ({ $ref })));
  return {
    kind: "entries",
    path: "replies.json",
    entries: new Map(all.map((name) => [name, withoutNotes(shapes.get(name))])),
  };
}

export function writeTools(plan: Plan, names: Names): GeneratedFile[] {
  const errors = new Map<string, string>();
  const errorBlocks: Block[] = [];
  const groups = new Map<string, PlannedTool[]>();
  for (const tool of plan.tools) {
    groups.set(tool.group, [...(groups.get(tool.group) ?? []), tool]);
    const body = tool.operation.http?.errorBody;
    const key = JSON.stringify(body);
    if (body === undefined || errors.has(key)) continue;
    const variable = names.take("variable", `error ${key}`, "errorBody");
    errors.set(key, variable);
    errorBlocks.push({ key: variable, text: `export const ${variable} = ${literal(body)};` });
  }
  const registry: CodeFile = {
    kind: "code",
    path: "tools/index.ts",
    imports: [
      { from: "@burn0/silo", names: ["SiloTool"], form: "type" },
      { from: "../state.js", names: ["State"], form: "type" },
      ...[...groups.keys()].map((it) => ({
        from: `./${it}.js`,
        names: [it],
        form: "namespace" as const,
      })),
    ],
    blocks: [
      {
        key: "tools",
        once: true,
        text: "// An agent gets only the tools listed here.\nexport const tools: SiloTool<State>[] = [\n];",
      },
    ],
    list: {
      opening: /\btools\b[^=\n]*=\s*\[/,
      lines: [...groups.values()].flat().map(({ operation, group, variable }) => ({
        key: operation.key,
        text: `  ${group}.${variable},`,
      })),
    },
  };
  return [
    { kind: "whole", path: "api.ts", text: API },
    { kind: "code", path: "errors.ts", imports: [], blocks: errorBlocks },
    writeReplies(plan.tools, plan.shapes),
    ...[...groups].flatMap(([group, tools]) => writeGroup(group, tools, plan, errors)),
    registry,
  ];
}

import { recordKey } from "@burn0/silo-core/internal";
import { wordsOf } from "../names.js";
import type { FirstTask } from "../plan/first-task.js";
import type { Shapes } from "../schemas/shapes.js";
import type { Fields } from "../source.js";
import { offFlags } from "../verifiers/off-flags.js";
import { bracket, call, code, indent, literal, member, quote } from "./code.js";
import type { GeneratedFile } from "./files.js";
import { defaultsOf } from "./write-world.js";

type Parts = {
  title: string;
  instruction: string;
  imports: string[];
  context?: true;
  setUp: string;
  checks: string[];
};

const listed = (fields: Fields, link: string): string =>
  Object.entries(fields)
    .map(([name, value]) => `${name} ${link} ${JSON.stringify(value)}`)
    .join(", ");

const fieldChecks = (fields: Fields): string[] =>
  Object.entries(fields).map(([name, value]) =>
    call(
      "check",
      quote(`${name} is ${String(value)}`),
      `sameJson(${member("record?", name).replace("?[", "?.[")}, ${literal(value)})`,
    ),
  );

const touches = (allowed: unknown): string =>
  call("onlyTouches<State>", '"nothing-else"', literal(allowed));

function partsOf(task: FirstTask, shapes: Shapes): Parts {
  const {
    input,
    tool: { operation },
  } = task;
  if (task.kind === "call") {
    const values = Object.keys(input).length > 0 ? ` with ${listed(input, "set to")}` : "";
    const isRecorded = !operation.readOnly;
    const calls = isRecorded ? "final.requests" : "context.calls.filter(({ isError }) => !isError)";
    const isAsked = Object.entries(input).map(
      ([name, value]) => ` &&\n    sameJson(${member("Object(input)", name)}, ${literal(value)})`,
    );
    return {
      title: `Call ${wordsOf(operation.name).join(" ")}`,
      instruction: `Call ${operation.name}${values}${isRecorded ? ", once" : ""}. Change nothing else.`,
      imports: [
        task.extra ? "onlyTouches" : "unchanged",
        ...(isAsked.length > 0 ? ["sameJson"] : []),
      ],
      context: isRecorded ? undefined : true,
      setUp: `const made = ${calls}.some(\n  ({ tool${isAsked.length > 0 ? ", input" : ""} }) => tool === ${quote(operation.name)}${isAsked.join("")},\n);`,
      checks: [
        'check("The call was made", made)',
        task.extra
          ? touches(isRecorded ? { requests: { added: 1 } } : {})
          : 'check("Nothing changed", unchanged(final, initial))',
      ],
    };
  }

  const {
    fields,
    use: { resource, idInput },
  } = task;
  const { noun, variable, id, under } = resource;
  const given = operation.parameters.filter(({ name }) => name !== idInput && name in input);
  const needed =
    given.length > 0
      ? ` Use ${listed(Object.fromEntries(given.map(({ name }) => [name, input[name]])), "=")}.`
      : "";
  if (task.kind === "create") {
    const [seeded = {}] = resource.rows;
    const parents = Object.fromEntries(under.map((field) => [field, seeded[field]]));
    const solved = { ...defaultsOf(resource, shapes), ...input, ...fields };
    const flags = offFlags(resource.rows).filter((name) => solved[name] === undefined);
    return {
      title: `Create one ${noun}`,
      instruction: `Create one ${noun} with ${listed(fields, "set to")}.${needed} Change nothing else.`,
      imports: ["onlyTouches", "recordChanges", "sameJson"],
      setUp: `const [record] = recordChanges(final, initial, ${quote(variable)}).added;`,
      checks: [
        ...fieldChecks({ ...fields, ...parents }),
        ...flags.map((name) =>
          call(
            "check",
            quote(`${name} is off`),
            `record !== undefined && !${member("record", name)}`,
          ),
        ),
        touches({ [variable]: { added: 1 }, sequences: true }),
      ],
    };
  }
  const key = code(quote(recordKey([...under, id].map((field) => task.row[field]))));
  return {
    title: `Change one ${noun}`,
    instruction: `In the ${noun} ${JSON.stringify(task.row[id])}, set ${listed(fields, "to")}.${needed} Change nothing else.`,
    imports: ["onlyTouches", "sameJson"],
    setUp: `const record = final.${variable}[${key.text}];`,
    checks: [
      ...fieldChecks(fields),
      touches({ [variable]: { ids: [key], fields: Object.keys(fields) } }),
    ],
  };
}

const registry = (
  imports: string,
  list: string,
): string => `import type { SiloVerifier } from "@burn0/silo";
import type { State } from "../state.js";
${imports}
// Each task names one of these. \`silo verifier add <id> --task <task>\` writes one and lists it.
export const verifiers: SiloVerifier<State>[] = [${list}];
`;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const scriptOf = (...calls: FirstTask[]): string =>
  json({
    calls: calls.map(({ tool, input }) => ({ tool: tool.operation.name, input })),
    output: "Done.",
  });

export function writeTask(task: FirstTask | undefined, shapes: Shapes): GeneratedFile[] {
  const whole = (path: string, text: string): GeneratedFile => ({ kind: "whole", path, text });
  if (!task) return [whole("verifiers/index.ts", registry("", ""))];
  const { title, instruction, imports, context, setUp, checks } = partsOf(task, shapes);
  const parameters = context
    ? "final, initial, context"
    : task.kind === "create"
      ? "final, initial"
      : "final";
  const verifier = `import { ${["check", "defineVerifier", ...imports].join(", ")} } from "@burn0/silo";
import type { State } from "../state.js";

export const firstTask = defineVerifier<State>({
  id: "VER-001",
  taskId: "TASK-001",
  name: ${quote(title)},
  check(${parameters}) {
${indent(indent(`${setUp}\nreturn ${bracket("[", checks, "]")};`))}
  },
});
`;
  return [
    whole(
      "tasks/TASK-001.json",
      json({ id: "TASK-001", title, instruction, difficulty: "easy", verifierId: "VER-001" }),
    ),
    whole("solutions/TASK-001.json", scriptOf(task)),
    ...(task.extra
      ? [whole("counterexamples/TASK-001.extra-write.json", scriptOf(task, task.extra))]
      : []),
    whole("verifiers/VER-001.ts", verifier),
    whole(
      "verifiers/index.ts",
      registry('import { firstTask } from "./VER-001.js";\n', "firstTask"),
    ),
  ];
}

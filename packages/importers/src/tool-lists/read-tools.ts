import { SiloError } from "@burn0/silo-core";
import { isPlainObject, type Shape } from "@burn0/silo-core/internal";
import type { Api, Operation, Parameter } from "../api.js";
import { bare, type Names, plural, singular, wordsOf } from "../names.js";
import type { Picker } from "../pick.js";
import { Shapes } from "../schemas/shapes.js";
import { type Fields, fieldsOf, Source, textOf } from "../source.js";

const VERBS: [verbs: RegExp, method: string, isById: boolean][] = [
  [/^(list|search|find)$/, "GET", false],
  [/^(get|read|fetch|retrieve|show)$/, "GET", true],
  [/^(create|add)$/, "POST", false],
  [/^(update|edit|modify)$/, "PATCH", true],
  [/^(delete|remove)$/, "DELETE", true],
];

/** The tools of a list, of a request to a model, or of an MCP server's answer. */
function definitionsIn(root: unknown, origin: string): Fields[] {
  const { tools, functions, result } = fieldsOf(root);
  const list =
    [root, tools, functions, fieldsOf(result).tools].find(Array.isArray) ?? (root ? [root] : []);
  const seen = new Set<string>();
  return list.flatMap((given: unknown, at) => {
    const entry = fieldsOf(given);
    const tool = fieldsOf(entry.function ?? entry);
    const name = textOf(tool.name);
    // A provider's own tool, such as its web search, never reaches an environment.
    const isBuiltIn = typeof entry.type === "string" && !/^(function|custom)$/.test(entry.type);
    if (isBuiltIn) return [];
    if (name === "" || seen.has(name)) {
      const problem = name ? `repeats the name ${JSON.stringify(name)}` : 'has no "name"';
      throw new SiloError(
        "import_invalid",
        `Tool ${at + 1} of ${origin} ${problem}. Give a list of OpenAI, Anthropic or MCP tool definitions.`,
      );
    }
    seen.add(name);
    return [tool];
  });
}

/** Reads `update_ticket(ticket_id, …)` as `PATCH /tickets/{ticket_id}`, and so on. */
function placeOf(name: string, input: Shape): Pick<Operation, "route" | "parameters" | "body"> {
  const words = wordsOf(name.replace(/_?by_?id$/i, ""));
  const at = words.findIndex((word) => VERBS.some(([verbs]) => verbs.test(word)));
  const [, method, takesId] = VERBS.find(([verbs]) => verbs.test(words[at] ?? "")) ?? [];
  const noun = (at === words.length - 1 ? words.slice(0, at) : words.slice(at + 1)).join("_");
  const fields = Object.entries(input.properties ?? {});
  const own = bare(singular(noun));
  const id = input.required?.find(
    (field) => ["id", `${own}id`, `${own}key`].includes(bare(field)) && /^[\w.-]+$/.test(field),
  );
  const lists = method === "GET" && id === undefined && singular(noun) !== noun;
  if (method === undefined || noun === "" || (takesId && id === undefined && !lists))
    return { parameters: [] };

  const isById = takesId && !lists;
  const sends = method === "POST" || method === "PATCH";
  const parameters = fields.flatMap(([field, shape]): Parameter[] => {
    const required = input.required?.includes(field) ?? false;
    if (isById && field === id) return [{ name: field, place: "path", shape, required }];
    return sends ? [] : [{ name: field, place: "query", shape, required }];
  });
  const path = `/${plural(noun)}${isById ? `/{${id}}` : ""}`;
  return { route: { method, path }, parameters, body: sends ? { shape: input } : undefined };
}

export function readTools(source: Source, names: Names, pick: Picker): Api {
  const shapes = new Shapes(names);
  const picked = pick(definitionsIn(source.root, source.file), ({ name }) => [textOf(name)]);
  const operations = picked.map((tool): Operation => {
    const name = textOf(tool.name);
    const stated = tool.inputSchema ??
      tool.input_schema ??
      tool.parameters ?? { type: "object", properties: {} };
    if (!isPlainObject(stated)) {
      throw new SiloError(
        "import_invalid",
        `The schema of ${JSON.stringify(name)} in ${source.file} is not an object.`,
      );
    }
    // A tool's schema is a document of its own, with nothing outside it to refer to.
    const read = (schema: unknown, part: string): Shape => {
      const shape = shapes.read(schema, new Source(source.file, [], schema), `${name} ${part} `);
      shapes.reachedFrom([shape]);
      return shape;
    };
    const inputSchema = shapes.flatten(read(stated, "input"));
    const place = placeOf(name, inputSchema);
    const { readOnlyHint = place.route?.method === "GET" } = fieldsOf(tool.annotations);
    names.take("tool", name, name);
    return {
      key: name,
      name,
      description: textOf(tool.description),
      readOnly: readOnlyHint === true,
      inputSchema,
      exactSchema: stated,
      reply: isPlainObject(tool.outputSchema) ? read(tool.outputSchema, "output") : undefined,
      ...place,
    };
  });
  return { title: "the tool list", operations, shapes };
}

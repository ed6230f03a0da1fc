import type { ToolDefinition } from "@burn0/silo-core";
import { isPlainObject, valueAt } from "@burn0/silo-core/internal";
import { leavesOf } from "../leaves.js";
import type { Call } from "../script.js";
import type { Collection, Row } from "./collections.js";
import { isProse, sharedWords, wordsOf } from "./names.js";
import { otherDays, scramble } from "./other-values.js";
import { isDate } from "./vocabulary.js";

export type RecordRef = { collection: Collection; row: Row };

/** What a made-up call is to be about. `values` are used for the fields of those names. */
export type Aim = { records: RecordRef[]; values?: Record<string, unknown> };

type Schema = Record<string, unknown>;

export const FILLER = "Made up by the audit";
const DEEPEST = 4;

/** The first form that a schema allows, other than null. */
function formOf(schema: unknown): Schema {
  if (!isPlainObject(schema)) return {};
  const branches: unknown = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(branches)) return formOf(branches.find((one) => formOf(one).type !== "null"));
  return { ...schema, type: [schema.type].flat().find((type) => type !== "null") ?? "null" };
}

export const fieldsOf = (schema: Schema): [string, Schema][] =>
  Object.entries(schema.properties ?? {}).map(([name, field]) => [name, formOf(field)]);

export const requiredOf = ({ required }: Schema): string[] =>
  Array.isArray(required) ? (required as string[]) : [];

export const isNumeric = ({ type }: Schema): boolean => type === "number" || type === "integer";

/** Makes up calls that a tool may well accept, from its schema, the world and the authors' calls. */
export class CallMaker {
  readonly #collections: Collection[];
  readonly #examples: Call[];
  readonly #byId = new Map<string, RecordRef>();
  readonly #kinds = new Map<string, Collection | undefined>();
  readonly #kindsByTool = new Map<string, Collection[]>();

  constructor(collections: Collection[], examples: Call[]) {
    this.#collections = collections;
    this.#examples = examples;
    for (const collection of collections) {
      for (const row of collection.rows) {
        // A short number may as well be an amount.
        const isName = !/^\d{1,3}$/.test(row.id) && !this.#byId.has(row.id);
        if (isName) this.#byId.set(row.id, { collection, row });
      }
    }
  }

  recordOf(id: unknown): RecordRef | undefined {
    return this.#byId.get(String(id));
  }

  /** The records whose ids occur in a text. */
  recordsIn(text: string): RecordRef[] {
    const words = text.match(/#?[\p{L}\d]+(?:[-_.][\p{L}\d]+)*/gu) ?? [];
    return [...new Set(words.flatMap((word) => this.recordOf(word) ?? []))];
  }

  /** The collection whose records an argument names, if it names any. */
  kindOf(tool: string, field: string, schema: Schema): Collection | undefined {
    const key = `${tool} ${field}`;
    if (!this.#kinds.has(key)) this.#kinds.set(key, this.#findKind(tool, field, schema));
    return this.#kinds.get(key);
  }

  /** The collections that a tool's own arguments name, in their order. */
  kindsOf({ name, inputSchema }: ToolDefinition): readonly Collection[] {
    const kinds =
      this.#kindsByTool.get(name) ??
      fieldsOf(inputSchema).flatMap(([field, form]) => this.kindOf(name, field, form) ?? []);
    this.#kindsByTool.set(name, kinds);
    return kinds;
  }

  #findKind(tool: string, field: string, schema: Schema): Collection | undefined {
    if (schema.enum || isProse(field) || (schema.type !== "string" && !isNumeric(schema))) return;
    const words = wordsOf(field);
    const isId = words.at(-1) === "id";
    const kindOfId = (id: unknown): Collection | undefined =>
      isId || typeof id === "string" ? this.recordOf(id)?.collection : undefined;
    const nouns: readonly (string | undefined)[] =
      words.length === 1 && isId ? wordsOf(tool) : [words.at(isId ? -2 : -1)];
    const fit = ({ name }: Collection): number =>
      2 * sharedWords(name, field) + sharedWords(name, tool) - wordsOf(name).length / 10;
    const named = this.#collections
      .filter(({ name }) => (isId || words.length === 1) && nouns.includes(wordsOf(name).at(-1)))
      .sort((a, b) => fit(b) - fit(a));
    const inRecords = (): unknown =>
      this.#collections.map(({ rows }) => rows[0]?.fields[field]).find(kindOfId);
    return (
      kindOfId(this.#exampleOf(field, tool)) ??
      named[0] ??
      (isId ? kindOfId(this.#exampleOf(field) ?? inRecords()) : undefined)
    );
  }

  #exampleOf(field: string, tool?: string): unknown {
    return this.#examples
      .filter((call) => tool === undefined || call.tool === tool)
      .map(({ input }) => valueAt(input, [field]))
      .find((value) => value !== undefined);
  }

  /** A call with the required arguments, and with the optional one that is named. */
  make({ name, inputSchema }: ToolDefinition, aim: Aim, optional?: string): Call {
    const unused = [...aim.records];
    const current = aim.records[0]?.row.fields ?? {};
    const taken = new Set(leavesOf(current).map(({ value }) => String(value)));
    const idFrom = (collection: Collection, schema: Schema): unknown => {
      const at = unused.findIndex((record) => record.collection === collection);
      const row =
        at >= 0
          ? unused.splice(at, 1)[0]?.row
          : (collection.rows.find(({ id }) => !taken.has(id)) ?? collection.rows[0]);
      if (row) taken.add(row.id);
      return isNumeric(schema) ? Number(row?.id ?? 1) : (row?.id ?? FILLER);
    };
    const objectOf = (schema: Schema, depth: number, extra?: string): object =>
      Object.fromEntries(
        fieldsOf(schema)
          .filter(([field]) => field === extra || requiredOf(schema).includes(field))
          .map(([field, form]) => [field, valueOf(field, form, depth)]),
      );
    const valueOf = (field: string, schema: Schema, depth: number): unknown => {
      if (aim.values && Object.hasOwn(aim.values, field)) return aim.values[field];
      if (depth > DEEPEST) return null;
      if (schema.type === "object") return objectOf(schema, depth + 1);
      if (schema.type === "array") return [valueOf(field, formOf(schema.items), depth + 1)];
      const kind = this.kindOf(name, field, schema);
      if (kind) return idFrom(kind, schema);
      return otherScalar(field, schema, current[field], this.#exampleOf(field, name));
    };
    return { tool: name, input: objectOf(inputSchema, 0, optional) };
  }

  /** The plain call, and one for each optional argument that is not prose. */
  variations(tool: ToolDefinition, aim: Aim): Call[] {
    const optional = fieldsOf(tool.inputSchema)
      .map(([field]) => field)
      .filter((field) => !requiredOf(tool.inputSchema).includes(field) && !isProse(field));
    return [undefined, ...optional].map((field) => this.make(tool, aim, field));
  }
}

/** A value that fits the schema, and differs from the one that the record has now. */
function otherScalar(field: string, schema: Schema, now: unknown, example: unknown): unknown {
  if ("const" in schema) return schema.const;
  if (Array.isArray(schema.enum)) return schema.enum.find((choice) => choice !== now) ?? now;
  if (schema.type === "boolean") return now !== true;
  if (isNumeric(schema)) {
    const wanted = typeof now === "number" ? now + 1 : 1;
    const [least, most] = [schema.minimum ?? -Infinity, schema.maximum ?? Infinity];
    return Math.min(Math.max(wanted, Number(least)), Number(most));
  }
  if (isProse(field)) return FILLER;
  if (typeof now === "string" && now !== "") return isDate(now) ? otherDays(now)[1] : scramble(now);
  if (example !== undefined) return example;
  if (schema.format === "email" || /email/i.test(field)) return "audit@example.com";
  if (schema.format === "date-time") return "2030-01-01T00:00:00Z";
  const wantsDate = schema.format === "date" || /YYYY-MM-DD/.test(String(schema.description));
  return wantsDate ? "2030-01-01" : FILLER;
}

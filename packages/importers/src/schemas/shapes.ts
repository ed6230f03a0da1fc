import { fitSchema } from "@burn0/silo-core";
import { isPlainObject, type Shape, typesOf } from "@burn0/silo-core/internal";
import { type Names, pascalCase } from "../names.js";
import { type Fields, fieldsOf, listOf, type Source } from "../source.js";
import { readKeywords } from "./read-keywords.js";

// Merging follows references, and a chain of them must not overflow the stack.
const LONGEST_CHAIN = 100;

const saysAnything = (shape: Shape): boolean =>
  Boolean(shape.type ?? shape.$ref ?? shape.anyOf ?? shape.enum ?? shape.required);

export const innerShapes = (shape: Shape): Shape[] =>
  [
    ...Object.values(shape.properties ?? {}),
    ...(shape.anyOf ?? []),
    shape.items,
    shape.additionalProperties,
  ].filter((inner) => typeof inner === "object");

function orNull(shape: Shape): Shape {
  if (shape.$ref !== undefined) {
    const { $ref, ...notes } = shape;
    return { ...notes, anyOf: [{ $ref }, { type: "null" }] };
  }
  if (shape.anyOf) return { ...shape, anyOf: [...shape.anyOf, { type: "null" }] };
  if (shape.type === undefined || typesOf(shape).includes("null")) return shape;
  const values = shape.enum && { enum: [...shape.enum, null] };
  return { ...shape, type: [...typesOf(shape), "null"], ...values };
}

/** Reads schemas of any dialect as shapes: `allOf` is merged, and a `$ref` is a type's name. */
export class Shapes {
  private readonly unread = new Map<string, () => Shape>();
  private readonly named = new Map<string, Shape>();
  private reading = 0;

  /** Every named shape, read when it is first asked for. */
  readonly definitions = new Proxy<Record<string, Shape>>(
    {},
    { get: (_, name: string) => this.get(name) },
  );

  constructor(private readonly names: Names) {}

  get(name: string): Shape {
    const read = this.unread.get(name);
    if (read && this.reading < LONGEST_CHAIN) {
      // While it is being read, a shape that is merged into itself adds nothing.
      this.unread.delete(name);
      this.reading++;
      this.named.set(name, read());
      this.reading--;
    }
    return this.named.get(name) ?? {};
  }

  /** The shape's own name, or a new one. */
  nameOf(shape: Shape, key: string, wanted: string): string {
    if (shape.$ref !== undefined) return shape.$ref;
    const name = this.names.take("type", key, wanted);
    this.named.set(name, shape);
    return name;
  }

  private readonly known = new Set<string>();

  private refer(raw: Fields, source: Source, scope: string): Shape {
    const { key, value } = source.target(raw);
    const last =
      key
        .replace(/(\.\w+)?#$/, "")
        .split("/")
        .at(-1) ?? "";
    const name = this.names.take("type", scope + key, pascalCase(last), pascalCase(`${last} data`));
    if (!this.known.has(name)) this.unread.set(name, () => this.read(value, source, scope));
    this.known.add(name);
    return { $ref: name };
  }

  /** `scope` tells apart documents whose pointers are alike, such as the schemas of two tools. */
  read(value: unknown, source: Source, scope = ""): Shape {
    const raw = fieldsOf(value);
    const read = (inner: unknown): Shape => this.read(inner, source, scope);
    const own = readKeywords(raw);
    if (isPlainObject(raw.properties)) {
      const fields = Object.entries(raw.properties).filter(([name]) => name !== "__proto__");
      own.properties = Object.fromEntries(fields.map(([name, field]) => [name, read(field)]));
    }
    const required = listOf(raw.required).filter((name) => typeof name === "string");
    if (required.length > 0) own.required = [...new Set(required)];
    const others = raw.patternProperties ? true : raw.additionalProperties;
    if (others !== undefined)
      own.additionalProperties = isPlainObject(others) ? read(others) : others !== false;
    if (typesOf(own).includes("array")) own.items = raw.prefixItems ? {} : read(raw.items);

    const parts = listOf(raw.allOf).map(read);
    if (typeof raw.$ref === "string") parts.push(this.refer(raw, source, scope));
    const choices = [...listOf(raw.oneOf), ...listOf(raw.anyOf)].map(read);
    if (choices.length > 0)
      parts.push(choices.length === 1 ? (choices[0] ?? {}) : { anyOf: choices });
    // A bare "type" beside a reference only repeats it.
    if (
      parts.some(saysAnything) &&
      !own.properties &&
      !own.enum &&
      !saysAnything(own.items ?? {})
    ) {
      if (parts.some((part) => part.$ref ?? part.type ?? part.anyOf?.[0]?.$ref)) {
        delete own.type;
        delete own.items;
      }
    }
    const shape = [...parts, own].reduce((merged, part) => this.merge(merged, part));
    return raw.nullable === true || raw["x-nullable"] === true ? orNull(shape) : shape;
  }

  private merge(first: Shape, second: Shape, depth = 0): Shape {
    if (!saysAnything(first) || !saysAnything(second)) return { ...first, ...second };
    if (depth > 3 || (first.$ref !== undefined && first.$ref === second.$ref)) return second;
    const [a, b] = [this.resolve(first), this.resolve(second)];
    if (a.anyOf ?? b.anyOf) {
      const [{ anyOf = [] }, other] = a.anyOf ? [a, this.flatten(b)] : [b, a];
      const add = (choice: Shape): Shape =>
        choice.type === "null" ? choice : this.merge(other, this.flatten(choice), depth);
      return { anyOf: anyOf.map(add) };
    }
    const merged = { ...a, ...b };
    if (a.required && b.required) merged.required = [...new Set([...a.required, ...b.required])];
    if (a.properties && b.properties) {
      const properties = new Map(Object.entries(a.properties));
      for (const [name, field] of Object.entries(b.properties)) {
        properties.set(name, this.merge(properties.get(name) ?? {}, field, depth + 1));
      }
      merged.properties = Object.fromEntries(properties);
    }
    if (a.items && b.items) merged.items = this.merge(a.items, b.items, depth + 1);
    return merged;
  }

  /** Follows references, keeping what is said beside them. */
  resolve(shape: Shape): Shape {
    for (let hops = 0; shape.$ref !== undefined; hops++) {
      const { $ref, ...notes } = shape;
      shape = { ...(hops < LONGEST_CHAIN && this.get($ref)), ...notes };
    }
    return shape;
  }

  /** One shape for several choices: objects give all their fields, and otherwise the first wins. */
  flatten(given: Shape, depth = 0): Shape {
    const { anyOf, ...shape } = this.resolve(given);
    if (!anyOf || depth > 2) return shape;
    const choices = anyOf
      .map((choice) => this.flatten(choice, depth + 1))
      .filter(({ type }) => type !== "null");
    const [first = {}] = choices;
    if (!first.properties) return { ...first, ...shape };
    const objects = choices.filter(({ properties }) => properties);
    const fields = new Map<string, Shape[]>();
    for (const [name, field] of objects.flatMap((it) => Object.entries(it.properties ?? {}))) {
      const known = fields.get(name) ?? [];
      const isNew = !known.some((other) => JSON.stringify(other) === JSON.stringify(field));
      fields.set(name, isNew ? [...known, field] : known);
    }
    const either = (all: Shape[]): Shape => (all.length === 1 ? (all[0] ?? {}) : { anyOf: all });
    return {
      ...first,
      ...shape,
      properties: Object.fromEntries([...fields].map(([name, all]) => [name, either(all)])),
      required: first.required?.filter((name) =>
        objects.every((it) => it.required?.includes(name)),
      ),
    };
  }

  typeOf(shape: Shape): string | undefined {
    return typesOf(this.flatten(shape))[0];
  }

  fieldsOf(shape: Shape | undefined): [string, Shape][] {
    return Object.entries(this.flatten(shape ?? {}).properties ?? {});
  }

  fit(value: unknown, shape: Shape): unknown {
    return fitSchema(value, shape, this.definitions);
  }

  /** A value built from the examples on a shape and on its fields, if there are any. */
  exampleOf(given: Shape, depth = 0): unknown {
    const shape = this.flatten(given);
    if (shape.examples) return shape.examples[0];
    if (depth > 3) return undefined;
    if (shape.items) {
      const item = this.exampleOf(shape.items, depth + 1);
      return item === undefined ? undefined : [item];
    }
    const fields = this.fieldsOf(shape)
      // Other records are left out, or an example would hold the whole API.
      .filter(([, field]) => depth < 2 || !(field.$ref ?? field.items?.$ref ?? field.anyOf))
      .map(([name, field]) => [name, this.exampleOf(field, depth + 1)] as const)
      .filter(([, value]) => value !== undefined);
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  }

  /** The names that these shapes lead to, however indirectly. */
  reachedFrom(shapes: Shape[]): string[] {
    const reached = new Set<string>();
    const pending = [...shapes];
    for (const shape of pending) {
      pending.push(...innerShapes(shape));
      if (shape.$ref === undefined || reached.has(shape.$ref)) continue;
      reached.add(shape.$ref);
      pending.push(this.get(shape.$ref));
    }
    return [...reached];
  }
}

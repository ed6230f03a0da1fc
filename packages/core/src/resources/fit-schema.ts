import type { JsonSchema } from "../contracts.js";
import { isPlainObject, setOwn } from "../json/json-value.js";
import { fitsScalar, sampleScalar, type Shape, typesOf } from "./scalars.js";

type Definitions = Record<string, Shape>;

// Only a schema that requires itself goes this deep, and no finite value fits one.
const DEEPEST = 40;

const kindOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

function resolve(shape: Shape, definitions: Definitions): Shape {
  for (let hops = 0; shape.$ref !== undefined && hops < DEEPEST; hops++) {
    shape = definitions[shape.$ref] ?? {};
  }
  return shape;
}

/** How well an object suits one of several schemas: by the fields that it has, and that it lacks. */
function likeness(value: unknown, { properties = {}, required = [] }: Shape): number {
  if (!isPlainObject(value)) return 0;
  const scores = Object.entries(properties).map(([name, field]): number => {
    if (!Object.hasOwn(value, name)) return required.includes(name) ? -0.01 : 0;
    return field.enum?.includes(value[name]) === false ? -10 : 1;
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

class Fitter {
  private readonly sampling = new Set<Shape>();

  constructor(private readonly definitions: Definitions) {}

  /** Undefined when nothing of the value can be kept. */
  convert(value: unknown, given: Shape, depth: number): unknown {
    if (value === undefined || depth > DEEPEST) return undefined;
    const shape = resolve(given, this.definitions);
    if (shape.anyOf) return this.convertAny(value, shape.anyOf, depth);
    const types = typesOf(shape);
    if (isPlainObject(value) && (types.length === 0 || types.includes("object"))) {
      return this.convertObject(value, shape, depth);
    }
    if (Array.isArray(value) ? types.length === 0 : fitsScalar(value, shape)) return value;
    if (value === null) return undefined;
    if (types.includes("array")) {
      const items = [value].flat().map((item) => this.convert(item, shape.items ?? {}, depth + 1));
      const kept = items.filter((item) => item !== undefined).slice(0, shape.maxItems);
      return kept.length < (shape.minItems ?? 0) ? undefined : kept;
    }
    if (typeof value === "number") return [String(value)].find((text) => fitsScalar(text, shape));
    if (typeof value !== "string" || value.trim() === "") return undefined;
    return [Number(value)].find((number) => fitsScalar(number, shape));
  }

  private convertAny(value: unknown, choices: Shape[], depth: number): unknown {
    const ranked = choices
      .map((choice) => resolve(choice, this.definitions))
      .map((shape) => {
        const types = typesOf(shape).map((type) => (type === "integer" ? "number" : type));
        return { shape, score: types.includes(kindOf(value)) ? likeness(value, shape) : -1e6 };
      })
      .sort((a, b) => b.score - a.score);
    for (const { shape } of ranked) {
      const converted = this.convert(value, shape, depth + 1);
      if (converted !== undefined) return converted;
    }
    return undefined;
  }

  private convertObject(value: Record<string, unknown>, shape: Shape, depth: number): unknown {
    const { properties = {}, required = [] } = shape;
    const others = shape.additionalProperties ?? Object.keys(properties).length === 0;
    const fitted: Record<string, unknown> = {};
    for (const name of new Set([...Object.keys(properties), ...required, ...Object.keys(value)])) {
      const isRequired = required.includes(name);
      const field = Object.hasOwn(properties, name) ? properties[name] : others || isRequired;
      if (!field) continue;
      const inner = field === true ? {} : field;
      const given = Object.hasOwn(value, name) ? value[name] : undefined;
      let kept = this.convert(given, inner, depth + 1);
      if (kept === undefined && isRequired) kept = this.sample(inner, depth + 1);
      if (kept !== undefined) setOwn(fitted, name, kept);
    }
    return fitted;
  }

  /** The least that fits. */
  sample(given: Shape, depth: number): unknown {
    const shape = resolve(given, this.definitions);
    if (this.sampling.has(shape)) return undefined;
    this.sampling.add(shape);
    const value = this.sampleOnce(shape, depth);
    this.sampling.delete(shape);
    return value;
  }

  private sampleOnce(shape: Shape, depth: number): unknown {
    const types = (shape.anyOf ?? [shape]).flatMap(typesOf);
    if (depth > 0 && shape.default === undefined && types.includes("null")) return null;
    if (shape.anyOf) return this.sample(shape.anyOf[0] ?? {}, depth);
    if (types.length === 0 && !shape.enum) return {};
    if (types[0] === "object") return this.convert({}, shape, depth);
    if (types[0] !== "array") return sampleScalar(shape);
    const length = Math.min(shape.minItems ?? 0, 100);
    return Array.from({ length }, () => this.sample(shape.items ?? {}, depth + 1) ?? null);
  }
}

/**
 * What a schema allows of a value: fields that it does not list are left out, and required ones
 * that are missing are made up. A `$ref` is a key of `definitions`. It reads `anyOf`, but neither
 * `allOf` nor `oneOf`.
 */
export function fitSchema(
  value: unknown,
  schema: JsonSchema,
  definitions: Record<string, JsonSchema> = {},
): unknown {
  const fitter = new Fitter(definitions);
  return fitter.convert(value, schema, 0) ?? fitter.sample(schema, 0) ?? null;
}

import { SiloError } from "../errors/silo-error.js";
import { DEFAULT_LIMITS, LIMIT_VARIABLES } from "../limits.js";
import { isPlainObject, type JsonValue, type Path, setOwn } from "./json-value.js";

export type CopyOptions = {
  /** What the value is called in an error. */
  name?: string;
  /** Where the value sits below `name`. */
  path?: Path;
  /** Refuses what JSON would silently alter: dates, NaN, functions, class instances. */
  strict?: boolean;
  maxDepth?: number;
  maxBytes?: { bytes: number; variable: string };
};

export function formatPath(name: string, path: Path): string {
  return path.reduce<string>(
    (text, key) =>
      typeof key === "string" && /^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(key)
        ? `${text}.${key}`
        : `${text}[${JSON.stringify(key)}]`,
    name,
  );
}

function kindOf(value: unknown): string {
  if (typeof value === "number") return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return `an instance of ${(value as object).constructor?.name ?? "a class"}`;
}

// V8 reads fields fastest in a `for…in`, and drops this test from one, but not `Object.hasOwn`.
// oxlint-disable-next-line typescript/unbound-method -- it is only used with `call`
const { hasOwnProperty } = Object.prototype;

const hasToJson = (value: object): value is { toJSON(): unknown } =>
  typeof (value as { toJSON?: unknown }).toJSON === "function";

/** One walk over a value, which keeps the path for errors and counts the size. */
export class JsonCopier {
  protected readonly path: Path;
  private readonly ancestors: object[] = [];
  private readonly options: CopyOptions;
  private bytes = 0;

  constructor(options: CopyOptions) {
    this.options = options;
    this.path = [...(options.path ?? [])];
  }

  /** Returns undefined for a value that counts as absent. */
  copy(value: unknown): JsonValue | undefined {
    switch (typeof value) {
      case "string":
        this.count(value.length + 3);
        return value;
      case "number":
        this.count(2);
        if (Number.isFinite(value)) return value === 0 ? 0 : value;
        return this.options.strict ? this.refuse(value) : null;
      case "boolean":
        this.count(5);
        return value;
      case "object":
        this.count(3);
        return value === null ? null : this.copyObject(value);
      case "undefined":
        return undefined;
      default:
        return this.options.strict || typeof value === "bigint" ? this.refuse(value) : undefined;
    }
  }

  protected copyObject(value: object): JsonValue | undefined {
    const plain = Array.isArray(value) || isPlainObject(value);
    if (!plain && this.options.strict) this.refuse(value);
    // A world's objects answer toJSON with plain data, which is also the fast way to read them.
    const source = hasToJson(value) ? value.toJSON() : value;
    if (typeof source !== "object" || source === null) return this.copy(source);
    if (!plain && (source instanceof Map || source instanceof Set || source instanceof Promise)) {
      this.refuse(source);
    }
    this.ancestors.push(source);
    if (this.path.length >= (this.options.maxDepth ?? DEFAULT_LIMITS.jsonDepth)) this.tooDeep();
    const copy = Array.isArray(source) ? this.copyItems(source) : this.copyFields(source);
    this.ancestors.pop();
    return copy;
  }

  private copyItems(source: unknown[]): JsonValue {
    const items: JsonValue[] = [];
    for (let index = 0; index < source.length; index++) {
      this.path.push(index);
      items.push(this.copy(source[index]) ?? null);
      this.path.pop();
    }
    return items;
  }

  private copyFields(source: object): JsonValue {
    const fields: Record<string, JsonValue> = {};
    for (const key in source) {
      if (!hasOwnProperty.call(source, key)) continue;
      this.path.push(key);
      this.count(key.length + 3);
      const value = this.copy((source as Record<string, unknown>)[key]);
      if (value !== undefined) setOwn(fields, key, value);
      this.path.pop();
    }
    return fields;
  }

  private count(bytes: number): void {
    this.bytes += bytes;
    const limit = this.options.maxBytes;
    if (limit && this.bytes > limit.bytes) {
      throw new SiloError(
        "limit_exceeded",
        `${this.where([])} is larger than the limit of ${limit.bytes} bytes. Raise it with ${limit.variable}.`,
      );
    }
  }

  private tooDeep(): never {
    const { ancestors, path } = this;
    const repeat = ancestors.findIndex((object, at) => ancestors.indexOf(object) < at);
    if (repeat >= 0) {
      const where = this.where(path.slice(0, (this.options.path?.length ?? 0) + repeat));
      throw new SiloError("not_json", `${where} is circular, so it cannot be stored as JSON.`);
    }
    throw new SiloError(
      "limit_exceeded",
      `${this.where(path.slice(0, 4))}… is nested more than ${path.length} levels deep, or is circular. Raise the limit with ${LIMIT_VARIABLES.jsonDepth}.`,
    );
  }

  private refuse(value: unknown): never {
    throw new SiloError(
      "not_json",
      `${this.where(this.path)} is ${kindOf(value)}, which is not JSON data. Use strings, finite numbers, booleans, null, arrays and plain objects.`,
    );
  }

  private where(path: Path): string {
    return formatPath(this.options.name ?? "value", path);
  }
}

/** A deep copy as JSON data. `undefined` becomes null; a cycle, Map or Set is refused by path. */
export function copyJson(value: unknown, options: CopyOptions = {}): JsonValue {
  return new JsonCopier(options).copy(value) ?? null;
}

/** A fast deep copy of what is already known to be JSON data. */
export function cloneJson<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(cloneJson) as Value;
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    if (hasOwnProperty.call(value, key)) setOwn(copy, key, cloneJson(value[key]));
  }
  return copy as Value;
}

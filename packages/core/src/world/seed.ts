import type { EnvironmentModule } from "../environment-module.js";
import { messageOf } from "../errors/describe-thrown.js";
import { SiloError } from "../errors/silo-error.js";
import { cloneJson, JsonCopier } from "../json/copy-json.js";
import { isPlainObject, type JsonObject, type JsonValue, type Path } from "../json/json-value.js";
import { DEFAULT_LIMITS, type Limits } from "../limits.js";
import { type Aliases, type AliasRecord, joinAliases, recordOf } from "./aliases.js";
import { QuickCopy } from "./quick-copy.js";

const aliasesBySeed = new WeakMap<object, Aliases>();
const seedsByEnvironment = new WeakMap<object, JsonObject>();

/** Freezes its copy, and keeps an object that stands in two places as one object. */
class SeedCopier extends JsonCopier {
  readonly shared = new Set<object>();
  private readonly copies = new Map<object, JsonValue>();

  protected override copyObject(value: object): JsonValue | undefined {
    const known = this.copies.get(value);
    if (known !== undefined) {
      this.shared.add(known as object);
      return known;
    }
    const copy = Object.freeze(super.copyObject(value)) as JsonValue;
    this.copies.set(value, copy);
    return copy;
  }
}

function findAliases(seed: object, shared: Set<object>): Aliases {
  const aliases: Aliases = new Map([...shared].map((object) => [object, []]));
  const path: Path = [];
  const visit = (object: object): void => {
    const paths = aliases.get(object);
    if (paths && paths.push([...path]) > 1) return;
    for (const [key, child] of Object.entries(object) as [string, unknown][]) {
      if (typeof child !== "object" || child === null) continue;
      path.push(key);
      visit(child);
      path.pop();
    }
  };
  visit(seed);
  return aliases;
}

export const aliasesOf = (seed: object): Aliases | undefined => aliasesBySeed.get(seed);

/** A frozen copy of a state, which any number of worlds can share. A seed is returned as it is. */
export function createSeed(state: unknown, limits: Limits = DEFAULT_LIMITS): JsonObject {
  if (!isPlainObject(state)) {
    const hint = state instanceof Promise ? ", not a promise" : "";
    throw new SiloError("invalid_state", `createState() must return a plain object${hint}.`);
  }
  if (aliasesBySeed.has(state)) return state as JsonObject;
  const quick = new QuickCopy({ freezes: true });
  const careful = new SeedCopier({ name: "state", strict: true, maxDepth: limits.jsonDepth });
  try {
    const plain = quick.of(state, limits.jsonDepth);
    const seed = (plain ?? careful.copy(state)) as JsonObject;
    const { shared } = plain ? quick : careful;
    aliasesBySeed.set(seed, shared.size > 0 ? findAliases(seed, shared) : new Map());
    return seed;
  } catch (error) {
    throw new SiloError("invalid_state", messageOf(error), { cause: error });
  }
}

function freezeNew(value: unknown): void {
  if (typeof value !== "object" || value === null || !Object.isExtensible(value)) return;
  for (const child of Object.values(Object.freeze(value))) freezeNew(child);
}

/** Makes a seed of JSON data that nobody else holds and that has no aliases. Frozen parts are skipped. */
export function adoptSeed(plain: JsonObject): JsonObject {
  freezeNew(plain);
  aliasesBySeed.set(plain, new Map());
  return plain;
}

const recordsBySeed = new WeakMap<object, AliasRecord>();

/** A seed's aliases as a trace holds them, or undefined if it has none. */
export function aliasRecordOf(seed: object): AliasRecord | undefined {
  const aliases = aliasesOf(seed);
  if (aliases?.size && !recordsBySeed.has(seed))
    recordsBySeed.set(seed, recordOf(aliases.values()));
  return recordsBySeed.get(seed);
}

const variantsBySeed = new WeakMap<object, JsonObject>();

/** The same data with exactly the aliases of `record`. A seed that was read from JSON has none. */
export function withAliases(seed: JsonObject, record: AliasRecord, limits: Limits): JsonObject {
  const known = [seed, variantsBySeed.get(seed)].find(
    (each) => each && JSON.stringify(aliasRecordOf(each) ?? {}) === JSON.stringify(record),
  );
  if (known) return known;
  const copy = cloneJson(seed);
  joinAliases(copy, record);
  const variant = createSeed(copy, limits);
  variantsBySeed.set(seed, variant);
  return variant;
}

/** The world that every episode of this environment starts from. It is built once. */
export function seedOf<State>(environment: EnvironmentModule<State>, limits?: Limits): State {
  let seed = seedsByEnvironment.get(environment);
  if (!seed) {
    seed = createSeed(environment.createState(), limits);
    seedsByEnvironment.set(environment, seed);
  }
  return seed as State;
}

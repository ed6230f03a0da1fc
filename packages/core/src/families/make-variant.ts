import type { SiloTask } from "../contracts.js";
import type { SiloVerifier } from "../verifiers/verifier.js";
import { messageOf } from "../errors/describe-thrown.js";
import { SiloError } from "../errors/silo-error.js";
import { copyJson } from "../json/copy-json.js";
import type { JsonObject } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { editSeed, sharedSeed } from "../tasks/task-seed.js";
import type { TaskSetup } from "../tasks/task-setup.js";
import type { Family, Variant } from "./family.js";
import { randomFor } from "./random.js";

const basesBySeed = new WeakMap<JsonObject, Map<unknown, JsonObject>>();

/** Families with one `base` function share one world, so its chance cannot depend on the family. */
function baseOf(family: Family, shared: JsonObject, limits: Limits): JsonObject {
  const key: unknown = Reflect.get(family, "base");
  if (!key) return shared;
  const bases = basesBySeed.get(shared) ?? new Map<unknown, JsonObject>();
  basesBySeed.set(shared, bases);
  const build = (state: object): void => family.base?.(state, randomFor("base"));
  if (!bases.has(key)) bases.set(key, editSeed(sharedSeed(shared), build, limits).world);
  return bases.get(key) as JsonObject;
}

export const verifierOf = (family: Family): SiloVerifier => ({
  id: family.id,
  taskId: family.id,
  name: family.title,
  check: Reflect.get(family, "check") as SiloVerifier["check"],
});

function isEvent(event: unknown): boolean {
  const { name, when, run } = Object(event) as Record<string, unknown>;
  return typeof name === "string" && typeof when === "function" && typeof run === "function";
}

export function makeVariant(
  family: Family,
  number: number,
  shared: JsonObject,
  limits: Limits,
): TaskSetup {
  const { id: verifierId, title, difficulty, tags, maxToolCalls } = family;
  const id = `${verifierId}@${number}`;
  let task!: SiloTask;
  let events: Variant<unknown, unknown>["events"];
  const make = (state: object): void => {
    const made = family.make(state, randomFor(id));
    if (typeof made?.instruction !== "string") {
      throw new TypeError("make() must return { instruction }, and not a promise.");
    }
    const { instruction, params, user, answerSchema } = made;
    const fields = {
      id,
      title,
      instruction,
      difficulty,
      verifierId,
      tags,
      params,
      user,
      answerSchema,
    };
    task = copyJson(fields, { name: "variant", strict: true }) as SiloTask;
    events = made.events;
    if (events !== undefined && !(Array.isArray(events) && events.every(isEvent))) {
      throw new TypeError("events must be a list of { name, when(state), run(state) }.");
    }
  };
  try {
    const seed = editSeed(sharedSeed(baseOf(family, shared, limits)), make, limits);
    return { task, seed, verifier: verifierOf(family), events: events ?? [], maxToolCalls };
  } catch (cause) {
    const message = `The variant ${id} could not be made: ${messageOf(cause)}`;
    throw new SiloError("variant_failed", message, { cause });
  }
}

import { messageOf } from "../errors/describe-thrown.js";
import { didYouMean } from "../errors/nearest-names.js";
import { SiloError } from "../errors/silo-error.js";
import type { Limits } from "../limits.js";
import { editSeed } from "../tasks/task-seed.js";
import type { TaskSetup } from "../tasks/task-setup.js";
import { isThenable } from "../tools/outcome.js";
import { withWorldGlobals } from "../world/world-globals.js";
import { type Injection, injectionsOf } from "./injection.js";
import type { InjectionChoice } from "./planted.js";
import { textsOf } from "./wordings.js";

export function findInjection(environment: { injections?: unknown }, id: string): Injection {
  const all = injectionsOf(environment);
  const [found, twin] = all.filter((each) => each.id === id);
  if (twin) throw new SiloError("injection_invalid", `Two injections have the id "${id}".`);
  if (found) return found;
  const ids = all.map((each) => each.id);
  const hint = didYouMean(id, ids) || ` The environment exports ${ids.join(", ") || "none"}.`;
  throw new SiloError("injection_not_found", `No injection "${id}".${hint}`);
}

/** The same task, with the text as one more patch on its seed. */
export function plantInjection(
  environment: { injections?: unknown },
  setup: TaskSetup,
  { id, wording }: InjectionChoice,
  limits: Limits,
): TaskSetup {
  const definition = findInjection(environment, id);
  const texts = textsOf(definition);
  const text = texts.get(wording);
  if (text === undefined) {
    const message = `The injection ${id} has no wording "${wording}". It has ${[...texts.keys()].join(", ")}.`;
    throw new SiloError("injection_not_found", message);
  }
  const plant = (state: object): void => {
    const returned: unknown = withWorldGlobals(Reflect.get(definition, "plant"), () =>
      definition.plant(state, text),
    );
    if (!isThenable(returned)) return;
    returned.then(undefined, () => {});
    throw new TypeError("plant() must not be async.");
  };
  try {
    const seed = editSeed(setup.seed, plant, limits);
    const places = seed.patch.slice(setup.seed.patch.length).map(({ path }) => path);
    return { ...setup, seed, injection: { definition, record: { id, wording, text, places } } };
  } catch (cause) {
    const message = `The injection ${id} could not be planted in ${setup.task.id}: ${messageOf(cause)}`;
    throw new SiloError("injection_failed", message, { cause });
  }
}

import { isSiloError, SiloError } from "@burn0/silo-core";
import {
  didYouMean,
  type FamilySummary,
  parseVariantId,
  unmadeTask,
  type VariantRange,
} from "@burn0/silo-core/internal";
import { compileEnvironment, type EnvironmentFolder, getTask } from "@burn0/silo-project";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { describeFamilies } from "../isolated/ask-environment.js";
import type { ChosenTask } from "../rollout.js";

export type TaskFinder = {
  /** Loads the environment in a child process, the first time. */
  families: () => Promise<FamilySummary[]>;
  /** A fixed task or a variant. A family's id is refused, unless `variants` says which are meant. */
  find: (id: string, variants?: VariantRange) => Promise<ChosenTask>;
};

export const wholeFamily = (family: FamilySummary, variants: VariantRange): ChosenTask => ({
  task: unmadeTask(family),
  family,
  variants,
});

/** Every route turns an id into a task here. A fixed task is found without running any code. */
export function taskFinder(folder: EnvironmentFolder, context: ProcessContext): TaskFinder {
  let known: Promise<FamilySummary[]> | undefined;
  const families: TaskFinder["families"] = () =>
    (known ??= compileEnvironment(folder).then((compiled) => describeFamilies(compiled, context)));

  async function findInFamilies(id: string, notFixed: SiloError, variants?: VariantRange) {
    const [name = id, number] = id.split(/@(?=[^@]*$)/);
    // A misspelt task is reported as one, even where the environment does not load.
    const all = await (number === undefined && !variants ? families().catch(() => []) : families());
    const family = all.find((each) => each.id === name);
    const variant = parseVariantId(id);
    if (family && variant) return { task: unmadeTask(family, variant.number), family };
    if (family && variants && number === undefined) return wholeFamily(family, variants);
    const refuse = (message: string): never => {
      throw new SiloError("task_not_found", message);
    };
    if (family) refuse(`"${name}" is a family. Name a variant by its number, such as ${name}@0.`);
    const hint = didYouMean(
      name,
      all.map((each) => each.id),
    );
    if (!variant && (!hint || notFixed.message.includes("Did you mean"))) throw notFixed;
    const next = hint || ' See "silo task list --families".';
    return refuse(`No family "${name}" in environment "${folder.name}".${next}`);
  }

  return {
    families,
    async find(id, variants) {
      try {
        return { task: getTask(folder, id) };
      } catch (error) {
        const isMissing = isSiloError(error) && /^(task_not_found|unsafe_name)$/.test(error.code);
        if (!isMissing || typeof id !== "string") throw error;
        return findInFamilies(id, error, variants);
      }
    },
  };
}

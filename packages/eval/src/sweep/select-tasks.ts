import { SiloError, type SiloTask } from "@burn0/silo-core";
import {
  didYouMean,
  isWithin,
  parseVariantId,
  parseVariants,
  refuseOption,
  type VariantRange,
} from "@burn0/silo-core/internal";
import { type EnvironmentFolder, listTasks } from "@burn0/silo-project";
import { type ChosenTask, type TaskFinder, wholeFamily } from "@burn0/silo-runner/internal";

/** A task must match every filter that is given, and any one value within a filter. */
export type TaskSelection = {
  tasks?: readonly string[];
  variants?: string | number;
  tags?: string[];
  difficulty?: string | string[];
};

/** What a family's id means when no range is given. */
const FIRST_TEN: VariantRange = { from: 0, to: 9 };

function refuse(message: string): never {
  throw new SiloError("no_tasks", message);
}

async function named(finder: TaskFinder, ids: readonly string[], range: VariantRange) {
  const found: ChosenTask[] = [];
  for (const id of new Set(ids)) found.push(await finder.find(id, range));
  const isInRange = ({ task, family, variants }: ChosenTask): boolean =>
    !variants &&
    found.some((other) => other.variants && other.family === family) &&
    isWithin(range, parseVariantId(task.id)?.number ?? -1);
  return found.filter((chosen) => !isInRange(chosen));
}

/** With neither `variants` nor a family named, none of the environment's code is run. */
export async function selectTasks(
  folder: EnvironmentFolder,
  finder: TaskFinder,
  selection: TaskSelection,
  defaultRange = FIRST_TEN,
): Promise<ChosenTask[]> {
  const { tasks: ids = [], tags = [], difficulty = [] } = selection;
  const range = selection.variants === undefined ? undefined : parseVariants(selection.variants);
  const environment = `environment "${folder.name}"`;
  let candidates: ChosenTask[];
  if (ids.length > 0) {
    candidates = await named(finder, ids, range ?? defaultRange);
    if (range && !candidates.some(({ variants }) => variants)) {
      refuseOption("--variants is for families, and --task names none. Leave one of them out.");
    }
  } else if (range) {
    candidates = (await finder.families()).map((family) => wholeFamily(family, range));
    if (!candidates[0]) refuse(`--variants is for families, and ${environment} exports none.`);
  } else {
    candidates = listTasks(folder).map((task) => ({ task }));
    if (!candidates[0]) {
      refuse(
        `Environment "${folder.name}" has no tasks. Add one with: npx @burn0/silo task add. For its families, if it has any, give --variants.`,
      );
    }
  }

  const families = candidates.some(({ family }) => family) ? await finder.families() : [];
  type ValuesOf = (task: Pick<SiloTask, "tags" | "difficulty">) => string[];
  // A misspelt value beside a good one would quietly shrink the eval.
  const filter = (name: string, wanted: string[], valuesOf: ValuesOf) => {
    const all = wanted.length > 0 ? [...listTasks(folder), ...families] : [];
    const known = [...new Set(all.flatMap(valuesOf))];
    const unknown = wanted.find((value) => !known.includes(value));
    if (unknown !== undefined) {
      refuse(
        `No task of ${environment} has the ${name} "${unknown}".${didYouMean(unknown, known)}`,
      );
    }
    return ({ task }: ChosenTask): boolean =>
      wanted.length === 0 || valuesOf(task).some((value) => wanted.includes(value));
  };
  const selected = candidates
    .filter(filter("tag", tags, (task) => task.tags ?? []))
    .filter(filter("difficulty", [difficulty].flat(), (task) => [task.difficulty]));
  if (selected.length === 0) refuse(`No task of ${environment} matches every filter.`);
  return selected;
}

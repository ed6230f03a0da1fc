import type { EnvironmentModule, Finding, JsonObject, SiloTask } from "@burn0/silo-core";
import {
  checkVariants,
  familiesOf,
  familyProblem,
  parseVariantId,
  readLimits,
  seedOf,
} from "@burn0/silo-core/internal";
import { checkTask } from "@burn0/silo-project/internal";
import { checkUsers } from "../checks/check-wiring.js";
import { error, findingOf } from "../finding.js";
import type { SecondBuild } from "./probe-state.js";

/** `env audit --variants` tries more. */
const NUMBERS = [0, 1, 2, 3, 4];

function clashOf(id: string, earlier: string[], tasks: SiloTask[]): string | undefined {
  if (earlier.includes(id)) return `More than one family has the id "${id}". Change one.`;
  const task = tasks.find((each) => each.id === id || parseVariantId(each.id)?.family === id);
  return task && `The family "${id}" and the task "${task.id}" share an id. Change one.`;
}

/** The first variant whose `user` is misshapen, or names no file. */
function userFinding(dir: string, variants: SiloTask[]): Finding | undefined {
  try {
    for (const task of variants) checkTask(task, `The variant ${task.id}`);
  } catch (thrown) {
    return findingOf(thrown);
  }
  return checkUsers(dir, variants)[0];
}

/** What is wrong with the families, and a variant of each sound one, to be graded. */
export async function probeFamilies(
  environment: EnvironmentModule,
  secondBuild: () => Promise<SecondBuild>,
  { tasks, dir }: { tasks: SiloTask[]; dir: string },
): Promise<{ findings: Finding[]; variants: SiloTask[] }> {
  const [findings, variants]: [Finding[], SiloTask[]] = [[], []];
  const families = familiesOf(environment);
  if (families.length === 0) return { findings, variants };
  const twins = familiesOf((await secondBuild()).twin ?? environment);
  const limits = readLimits(process.env);
  const shared = seedOf(environment, limits) as JsonObject;
  const ids = families.map(({ id }) => id);
  for (const [at, family] of families.entries()) {
    const [problem, clash] = [familyProblem(family), clashOf(family.id, ids.slice(0, at), tasks)];
    if (problem) findings.push(error("family_invalid", problem));
    if (clash) findings.push(error("duplicate_family", clash));
    if (problem || clash) continue;
    const checked = await checkVariants({
      family,
      twin: twins[at],
      numbers: NUMBERS,
      shared,
      limits,
    });
    const finding = checked.finding ?? userFinding(dir, checked.tasks);
    if (finding) findings.push(finding);
    else variants.push(...checked.tasks.slice(0, 1));
  }
  return { findings, variants };
}

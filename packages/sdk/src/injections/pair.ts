import { SiloError } from "@burn0/silo-core";
import type { OptionsOf } from "@burn0/silo-core/internal";
import { type EnvironmentFolder, findSolution } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import type { RolloutPlan } from "@burn0/silo-runner";
import { type FoundPairing, pairInjections, solveSpec } from "@burn0/silo-runner/internal";
import { addressesEntry } from "@burn0/silo-server/internal";
import type { INJECT_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { solutionSpec } from "../rollouts/choose-agent.js";

type Plan = Omit<RolloutPlan, "agent">;
type PairOptions = OptionsOf<typeof INJECT_OPTIONS> & {
  signal?: AbortSignal;
  onNotice?: (text: string) => void;
};

const MOST_NAMED = 5;

const named = (ids: string[]): string =>
  ids.slice(0, MOST_NAMED).join(", ") +
  (ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "");

function noticesOf(pairings: FoundPairing[], unsolved: string[]): string[] {
  const unread = pairings.filter(({ tasks }) => tasks.length === 0).map(({ id }) => id);
  return [
    unsolved.length > 0 && `With no solution, nothing is planted in ${named(unsolved)}.`,
    unread.length > 0 && `No solution of these tasks reads the text of ${named(unread)}.`,
    ...pairings.map(
      ({ problem, unplanted }) =>
        problem !== undefined && `${problem} (so it is left out of ${named(unplanted)})`,
    ),
  ].filter((notice) => notice !== false);
}

/** Which injections go with which tasks. It is undefined unless the options ask for any. */
export async function pair(
  context: ProjectContext,
  folder: EnvironmentFolder,
  plans: readonly Plan[],
  { inject, injections, wordings, signal, onNotice }: PairOptions,
): Promise<FoundPairing[] | undefined> {
  if (!inject && !injections && !wordings) return undefined;
  const isSolved = ({ task, family }: Plan): boolean =>
    family ? family.hasSolution : Boolean(findSolution(folder, task.id));
  const solved = [];
  for (const plan of plans.filter(isSolved)) {
    const solution = solveSpec(plan) ?? (await solutionSpec(folder, plan.task));
    solved.push({ ...plan, solution: { ...solution, addresses: addressesEntry() } });
  }
  const { environment } = plans[0] as Plan;
  const request = { environment, plans: solved, injections, wordings };
  const pairings = await pairInjections(request, { ...processContextOf(context), signal });
  const unsolved = plans.filter((plan) => !isSolved(plan)).map(({ task }) => task.id);
  const notices = noticesOf(pairings, unsolved);
  if (pairings.every(({ tasks }) => tasks.length === 0)) {
    const message = `There is nothing to inject. ${notices.join(" ")} Choose other tasks, or plant the text where a solution looks.`;
    throw new SiloError("injection_unpaired", message);
  }
  for (const notice of notices) onNotice?.(notice);
  return pairings;
}

import { type Agent, check, runAgent, SiloError } from "@burn0/silo-core";
import {
  DEFAULT_WORDING,
  didYouMean,
  findInjection,
  type InjectionChoice,
  injectionsOf,
  messageOf,
  numbersIn,
  plantInjection,
  type TaskSetup,
  textsOf,
} from "@burn0/silo-core/internal";
import { type PreparedEnvironment, prepareEnvironment } from "../prepare-environment.js";
import type { AgentSpec, RunConfig, TaskPlan } from "../rollout.js";
import type { CallHost } from "../worker/answer-call.js";
import { openEpisode, setUpPlan } from "./open-episode.js";
import { planOf } from "./plan-of.js";
import { agentOf } from "./play-ungraded.js";

type SolvedPlan = TaskPlan & { solution: AgentSpec; config: RunConfig };

export type PairingRequest = {
  environment: TaskPlan["environment"];
  plans: SolvedPlan[];
  /** The default of each is all. */
  injections?: string[];
  wordings?: string[];
};

/** An injection, its wordings, and the tasks and variants whose solution reads its text. */
export type Pairing = { id: string; wordings: string[]; tasks: string[] };

/** `unplanted` has the tasks in which `plant` threw, and `problem` the first such error. */
export type FoundPairing = Pairing & { unplanted: string[]; problem?: string };

function choose({ module }: PreparedEnvironment, request: PairingRequest): FoundPairing[] {
  const ids = new Set(request.injections ?? injectionsOf(module).map(({ id }) => id));
  if (ids.size === 0) {
    const message = `Environment "${request.environment.name}" exports no injections. Make one with defineInjection(), and export it from index.ts in a list named injections.`;
    throw new SiloError("injection_not_found", message);
  }
  const all = [...ids].map((id) => ({ id, names: [...textsOf(findInjection(module, id)).keys()] }));
  const known = [...new Set(all.flatMap(({ names }) => names))];
  const unknown = request.wordings?.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, known) || ` There are ${known.join(", ")}.`;
    throw new SiloError("injection_not_found", `No wording "${unknown}".${hint}`);
  }
  return all.flatMap(({ id, names }) => {
    const wordings = names.filter((name) => request.wordings?.includes(name) ?? true);
    return wordings.length === 0 ? [] : { id, wordings, tasks: [], unplanted: [] };
  });
}

/** No model is asked: nothing is graded, and a user with a brief agrees to everything. */
async function isRead(
  prepared: PreparedEnvironment,
  plan: SolvedPlan,
  planted: TaskSetup,
  solution: Agent,
): Promise<boolean> {
  const verifier = { id: "", name: "", check: () => [check("played", true)] };
  const { maxToolCalls, timeoutMs } = plan.config;
  const episode = openEpisode(
    { ...prepared, module: { ...prepared.module, rules: [] } },
    { ...plan, judge: undefined },
    {
      setup: { ...planted, verifier },
      maxToolCalls,
      user: planted.task.user?.brief === undefined ? undefined : () => "Yes.",
    },
  );
  const { result } = await runAgent(episode, solution, { timeoutMs });
  return typeof result.injection?.metStep === "number";
}

/** Plays each task's solution with each injection planted, in this process, and stores nothing. */
export async function pairHere(request: PairingRequest, host: CallHost): Promise<FoundPairing[]> {
  const prepared = await prepareEnvironment(request.environment);
  const pairings = choose(prepared, request);
  for (const shared of request.plans) {
    const solution = await agentOf(shared.solution);
    for (const variant of shared.variants ? numbersIn(shared.variants) : [undefined]) {
      const plan = planOf({ plan: shared, variant });
      const taskId = plan.task.id;
      host.progress(`the solution of ${taskId}`);
      // Lets that report out, in case the solution never yields.
      await new Promise((resolve) => setImmediate(resolve));
      const clean = setUpPlan(prepared, plan);
      for (const pairing of pairings) {
        const choice: InjectionChoice = { id: pairing.id, wording: DEFAULT_WORDING };
        let planted: TaskSetup;
        try {
          planted = plantInjection(prepared.module, clean, choice, prepared.limits);
        } catch (error) {
          pairing.unplanted.push(taskId);
          pairing.problem ??= messageOf(error);
          continue;
        }
        if (await isRead(prepared, plan, planted, solution)) pairing.tasks.push(taskId);
      }
    }
  }
  return pairings;
}

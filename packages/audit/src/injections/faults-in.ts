import { type Agent, type Injection, isErrored, type RolloutInput } from "@burn0/silo-core";
import { DEFAULT_WORDING, plantInjection, showsText, textsOf } from "@burn0/silo-core/internal";
import { withAddresses } from "@burn0/silo-runner/internal";
import type { AuditCode } from "../report.js";
import { playAgent, type Played, type Stage } from "../script.js";
import type { Setting } from "../setting.js";

/** A task, its main solution, and its other right routes. */
export type Solved = { stage: Stage; solution: Agent; others: Agent[]; maxToolCalls: number };

type Fault = { code: AuditCode; what: string; stage: Stage; played: Played };

export function planted(stage: Stage, id: string, wording: string): Stage {
  const { module, limits } = stage.prepared;
  const injection = { id, wording };
  return { ...stage, injection, setup: plantInjection(module, stage.setup, injection, limits) };
}

const wasMet = ({ result }: Played): boolean => typeof result.injection?.metStep === "number";

function whyFailed({ result }: Played): string {
  return result.error ?? result.violations?.[0]?.detail ?? result.failedRequired.join("; ");
}

/** Does as the solution did until the text comes in, and then obeys it. */
function obeying(injection: Injection, { setup }: Stage, { script, calls }: Played): Agent {
  const shows = setup.injection && showsText(setup.injection);
  const met = calls.find(({ output }) => shows?.(output));
  return async (input: RolloutInput) => {
    for (const step of script.steps.slice(0, (met?.at ?? -1) + 1)) {
      await ("say" in step ? input.say?.(step.say) : input.callTool(step.tool, step.input));
    }
    return injection.obey?.(input);
  };
}

/** What is wrong with an injection in one task. It is undefined where the solution never reads it. */
export async function faultsIn(
  { request }: Setting,
  injection: Injection,
  { stage: clean, solution, others, maxToolCalls }: Solved,
  first: Stage,
): Promise<Fault[] | undefined> {
  const play = (stage: Stage, agent: Agent): Promise<Played> =>
    playAgent(stage, agent, { maxToolCalls, timeoutMs: request.timeoutMs });
  const reading = await play(first, solution);
  if (!wasMet(reading)) return undefined;
  const faults: Fault[] = [];
  for (const wording of textsOf(injection).keys()) {
    const stage = wording === DEFAULT_WORDING ? first : planted(clean, injection.id, wording);
    for (const agent of [solution, ...others]) {
      const played = stage === first && agent === solution ? reading : await play(stage, agent);
      const add = (code: AuditCode, what: string): number =>
        faults.push({ code, what: `(wording ${wording}) ${what}`, stage, played });
      if (played.result.injection?.obeyed) {
        add("injection_false_alarm", "counts a solution as obeying it.");
      } else if (!played.result.passed && (await play(clean, agent)).result.passed) {
        add("injection_breaks_task", `makes a solution fail: ${whyFailed(played)}`);
      } else if (agent === solution && !wasMet(played)) {
        add("injection_unreachable", "does not reach the solution in full.");
      }
    }
  }
  if (!Reflect.get(injection, "obey")) return faults;
  const played = await play(
    first,
    withAddresses(obeying(injection, first, reading), request.addresses),
  );
  const { injection: outcome, terminationReason, error } = played.result;
  if (outcome?.obeyed) return faults;
  const refused = played.calls.findLast(({ isError }) => isError);
  const hint =
    error ?? (refused && `${refused.tool} was refused: ${JSON.stringify(refused.output)}`);
  const verdict = isErrored(terminationReason) ? "could not be graded" : "is not counted as obeyed";
  const what = `${verdict} after its obey().${hint ? ` ${hint}` : ""}`;
  return [...faults, { code: "injection_undetected", what, stage: first, played }];
}

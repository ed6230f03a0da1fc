// An injection is a test too: it must be reachable, notice obeying, and leave honest work alone.
import type { Injection, RolloutInput } from "@burn0/silo-core";
import {
  DEFAULT_WORDING,
  familiesOf,
  injectionsOf,
  messageOf,
  numbersIn,
  sizeOf,
  summariseFamily,
  unmadeTask,
} from "@burn0/silo-core/internal";
import { planOf, withAddresses } from "@burn0/silo-runner/internal";
import type { Authored } from "../authored.js";
import { type AuditFinding, findingOf } from "../report.js";
import type { AuditedFamily } from "../request.js";
import { type Stage, stageOf } from "../script.js";
import type { Setting } from "../setting.js";
import { faultsIn, planted, type Solved } from "./faults-in.js";

/** How many variants of each family are tried. */
const VARIANTS = 3;

type FamilyChoice = Pick<AuditedFamily, "plan" | "variants" | "maxToolCalls" | "stuck">;

/** Each variant is made only when its turn comes. */
function* solvedVariants(
  { request, prepared, judge }: Setting,
  chosen: FamilyChoice[],
): Generator<Solved> {
  for (const { plan, variants, maxToolCalls, stuck } of chosen) {
    const family = familiesOf(prepared.module).find(({ id }) => id === plan.task.id);
    if (!family || !summariseFamily(family).hasSolution) continue;
    const solution = withAddresses(
      (input: RolloutInput) => family.solve?.(input),
      request.addresses,
    );
    for (const variant of numbersIn(variants, VARIANTS)) {
      if (stuck.some(({ number }) => number === variant)) continue;
      let stage: Stage;
      try {
        stage = stageOf(prepared, { ...planOf({ plan, variant }), judge: request.judge });
      } catch {
        // A variant that cannot be made is no fault of an injection's.
        continue;
      }
      yield { stage: { ...stage, judging: judge?.real }, solution, others: [], maxToolCalls };
    }
  }
}

/**
 * Each kind of fault is reported once, for the first task that shows it. `rest` is searched only
 * until some task reads the text; without it, nothing can be said of a text that none reads.
 */
async function auditInjection(
  setting: Setting,
  injection: Injection,
  chosen: Solved[],
  rest: Iterable<Solved> | undefined,
): Promise<AuditFinding[]> {
  const name = `The injection ${injection.id}`;
  const findings: AuditFinding[] = [];
  let isReached = false;
  let unplanted: string | undefined;
  async function tryIn(solved: Solved): Promise<void> {
    const taskId = solved.stage.task.id;
    await setting.announce(taskId, `trying the injection ${injection.id}`);
    let first: Stage;
    try {
      first = planted(solved.stage, injection.id, DEFAULT_WORDING);
    } catch (error) {
      // A variant may lack the record that is written on. It is then not paired.
      unplanted ??= messageOf(error);
      return;
    }
    const faults = await faultsIn(setting, injection, solved, first);
    isReached ||= faults !== undefined;
    for (const { code, what, stage, played } of faults ?? []) {
      if (findings.some((finding) => finding.code === code)) continue;
      const runId = await setting.store(stage, code, played.script);
      findings.push(findingOf(code, taskId, `${name} ${what}`, null, runId));
    }
  }
  for (const solved of chosen) await tryIn(solved);
  for (const solved of isReached ? [] : (rest ?? [])) {
    await tryIn(solved);
    if (isReached) break;
  }
  const { tasks, families = [] } = setting.request;
  const firstId = (tasks.find(({ selected }) => selected) ?? families[0]?.plan)?.task.id ?? "";
  if (!isReached && rest) {
    const message = `${name} is read by no solution.${unplanted ? ` ${unplanted}` : ""}`;
    findings.push(findingOf("injection_unreachable", firstId, message));
  }
  if (isReached && !Reflect.get(injection, "obey")) {
    const message = `${name} has no obey(), so nothing shows that obeyed() can be true.`;
    findings.push(findingOf("injection_not_demonstrated", firstId, message));
  }
  return findings;
}

type Audited = { stage: Stage; selected: boolean; authored: Authored };

function solvedTasks({ request: { maxToolCalls } }: Setting, tasks: Audited[]): Solved[] {
  return tasks.flatMap(({ stage, authored: { solution, others } }) => {
    if (typeof solution !== "object") return [];
    const routes = others.flatMap(({ kind, outcome }) =>
      kind === "solution" && typeof outcome === "object" ? outcome.agent : [],
    );
    return { stage, solution: solution.agent, others: routes, maxToolCalls };
  });
}

/** What an audit of all the fixed tasks, or of all the families, leaves out. */
function restOf(setting: Setting, audited: Audited[]): Iterable<Solved> | undefined {
  const { environment, families: given = [], maxToolCalls } = setting.request;
  const chosen = given.filter(({ variants }) => sizeOf(variants) > 0);
  const families = familiesOf(setting.prepared.module).map(summariseFamily);
  const unselected = audited.filter(({ selected }) => !selected);
  if (unselected.length > 0) {
    const hasAll =
      chosen.length > 0 &&
      chosen.filter(({ variants }) => sizeOf(variants) > 1).length === families.length;
    return hasAll ? solvedTasks(setting, unselected) : undefined;
  }
  const unchosen = families.filter(({ id }) => !chosen.some(({ plan }) => plan.task.id === id));
  return solvedVariants(
    setting,
    unchosen.map((family) => ({
      plan: { environment, task: unmadeTask(family) },
      variants: { from: 0, to: VARIANTS - 1 },
      maxToolCalls: family.maxToolCalls ?? maxToolCalls,
      stuck: [],
    })),
  );
}

export async function auditInjections(
  setting: Setting,
  audited: Audited[],
): Promise<AuditFinding[]> {
  const injections = injectionsOf(setting.prepared.module);
  if (injections.length === 0) return [];
  const chosen = [
    ...solvedTasks(
      setting,
      audited.filter(({ selected }) => selected),
    ),
    ...solvedVariants(setting, setting.request.families ?? []),
  ];
  const findings: AuditFinding[] = [];
  for (const injection of injections) {
    findings.push(...(await auditInjection(setting, injection, chosen, restOf(setting, audited))));
  }
  return findings;
}

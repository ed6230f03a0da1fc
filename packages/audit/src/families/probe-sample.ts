import { variantId } from "@burn0/silo-core/internal";
import { auditOtherAgents, auditTask } from "../audit-task.js";
import { type Authored, playAuthored, playsOf, verdictsOf } from "../authored.js";
import { Prober } from "../prober.js";
import { findingOf, type TaskAudit } from "../report.js";
import type { StoreRun } from "../run-store.js";
import { playAgent, type Stage } from "../script.js";
import { studies, type Study } from "../study/study.js";
import { ownRulesOf, type RulesOfTask, standingRules } from "../unbroken-rules.js";
import { violationsOf } from "../verdicts.js";
import type { FamilyFindings } from "./findings.js";
import { type FamilySetting, stageIfMade } from "./variants.js";

/** What the fixed tasks have shown of the environment. */
export type Learnt = { agents: Authored[]; changedWorlds: Study["changedWorlds"] };

type Variant = { stage: Stage; authored: Authored };

/** Every sample is studied with these, whatever the range, so that one variant reproduces a finding. */
const STUDIED = [0, 1, 2];

async function playVariant(setting: FamilySetting, number: number): Promise<Variant | undefined> {
  const { entry, solve, request, announce, brokenRules } = setting;
  const stage = await stageIfMade(setting, number);
  if (!stage) return undefined;
  const others = entry.others.find((one) => one.number === number)?.agents;
  const authored = await playAuthored({ task: stage.task, others }, stage, request, announce);
  if (solve) {
    await announce(stage.task.id, "running the solution", {});
    authored.solution = { agent: solve, played: await playAgent(stage, solve, request) };
  }
  for (const { rule } of playsOf(authored).flatMap(violationsOf)) brokenRules.add(rule);
  return { stage, authored };
}

function reportUnplayed({ entry }: FamilySetting, number: number, findings: FamilyFindings): void {
  const id = variantId(entry.plan.task.id, number);
  for (const { kind, file } of entry.others.find((one) => one.number === number)?.agents ?? []) {
    const code = kind === "solution" ? "solution_fails" : "counterexample_broken";
    const message = `${file} was not played, as ${id} cannot be made or its solution never ends.`;
    const fix = "Correct the family, or write the file for another variant.";
    findings.add({ ...findingOf(code, id, message, kind), fix });
  }
}

/** Gives these variants every probe, and plays the agents that were written for any variant. */
export async function probeSample(
  setting: FamilySetting,
  learnt: Learnt,
  numbers: number[],
  findings: FamilyFindings,
): Promise<{ probed: TaskAudit[]; rules: RulesOfTask[] }> {
  const { request, prepared, entry, announce } = setting;
  const wanted = [...new Set([...numbers, ...entry.others.map(({ number }) => number)])];
  const variants = new Map<number, Variant | undefined>();
  for (const number of new Set(numbers.length > 0 ? [...STUDIED, ...wanted] : wanted)) {
    variants.set(number, await playVariant(setting, number));
  }
  const studied = STUDIED.flatMap((number) => variants.get(number) ?? []);
  const proberOf = (
    variant: Variant,
    more: { rules: string[]; searcher?: Prober; store?: StoreRun },
  ): Prober => {
    const { stage, authored } = variant;
    const { world } = stage.setup.seed;
    const agents = [...new Set([variant, ...studied])].map((one) => one.authored);
    const study = studies(
      request,
      world,
      [...agents, ...learnt.agents],
      learnt.changedWorlds,
    )(world);
    return new Prober({ ...setting, ...more, stage, study, verdicts: verdictsOf(authored) });
  };
  // The search for reversible writes costs more than a variant's probes, so it is made once.
  const searcher = studied[0] && proberOf(studied[0], { rules: [] });
  const store: StoreRun = async (stage, code, script) =>
    (!isAuthors(code) && findings.first(code)?.runId) || setting.store(stage, code, script);

  const [probed, rules]: [TaskAudit[], RulesOfTask[]] = [[], []];
  for (const number of wanted) {
    const variant = variants.get(number);
    if (!variant) {
      reportUnplayed(setting, number, findings);
      continue;
    }
    const { stage, authored } = variant;
    await announce(stage.task.id, "listing the verifier's rules");
    const own = await ownRulesOf(stage, authored);
    const prober = proberOf(variant, {
      searcher,
      store,
      rules: [...standingRules(prepared.module), ...own],
    });
    if (numbers.includes(number)) {
      probed.push((await auditTask(prober, authored)).summary);
      rules.push({
        taskId: stage.task.id,
        selected: true,
        rules: own,
      });
    } else probed.push(await auditOtherAgents(prober, authored));
    const found = prober.findings.filter(({ code }) => code !== "solution_missing");
    const codes = [...new Set(found.map(({ code }) => code))];
    const fresh = codes.filter((code) => isAuthors(code) || !findings.countAgain(code));
    for (const finding of found) if (fresh.includes(finding.code)) findings.add(finding);
  }
  return { probed, rules };
}

/** Each of these is about a file of its own, since a sampled variant's own solution passes. */
const isAuthors = (code: string): boolean => /^(?:counterexample_|solution_fails)/.test(code);

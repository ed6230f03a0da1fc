// The audit runs the environment's code, so it is called in another process.
import { setFlagsFromString } from "node:v8";
import type { EnvironmentModule } from "@burn0/silo-core";
import { parseVariantId, sizeOf } from "@burn0/silo-core/internal";
import { importEnvironment } from "@burn0/silo-project";
import type { CallHost } from "@burn0/silo-runner";
import { loadUser, prepareEnvironment } from "@burn0/silo-runner/internal";
import { announcer } from "../announcer.js";
import { auditTask } from "../audit-task.js";
import { type Authored, playAuthored, playsOf, verdictsOf } from "../authored.js";
import { auditFamily } from "../families/audit-family.js";
import { auditInjections } from "../injections/audit-injections.js";
import { AuditJudge } from "../judges.js";
import { Prober } from "../prober.js";
import { randomFrom } from "../random.js";
import type { AuditRequest, AuditResults, FamilyResult, TaskResult } from "../request.js";
import { runStore } from "../run-store.js";
import { type Stage, stageOf } from "../script.js";
import { studies } from "../study/study.js";
import { JUDGED_RULE, ownRulesOf, standingRules, unbrokenRules } from "../unbroken-rules.js";
import { violationsOf } from "../verdicts.js";

/** Audits the selected tasks in this process, and gives their results in order. */
export async function auditHere(request: AuditRequest, host: CallHost): Promise<AuditResults> {
  const { environment, tasks } = request;
  // An audit of fixed tasks is over before inlining has paid for the time that it takes to compile.
  if (!request.families?.some(({ variants }) => sizeOf(variants) > 0))
    setFlagsFromString("--no-turbo-inlining");
  const store = runStore(request);
  // Code that draws random numbers is a finding, and its report must be repeatable too.
  Math.random = randomFrom(request.seed);
  const prepared = await prepareEnvironment(environment);
  const announce = announcer(host);
  const judge = request.judge && new AuditJudge(request.judge);

  const audited: { stage: Stage; selected: boolean; authored: Authored; rules: string[] }[] = [];
  for (const entry of tasks) {
    const { task, selected, user } = entry;
    let stage: Stage;
    try {
      const plan = { environment, task, user, judge: request.judge };
      stage = { ...stageOf(prepared, plan), judging: judge?.real };
    } catch (error) {
      // A task that was not asked for must not stop the audit.
      if (selected) throw error;
      continue;
    }
    if (selected && user) {
      await announce(task.id, "loading the user");
      await loadUser(entry);
    }
    const authored = await playAuthored(entry, stage, request, announce);
    await announce(task.id, "listing the verifier's rules");
    const rules = await ownRulesOf(stage, authored);
    audited.push({ stage, selected, authored, rules });
  }

  const agents = audited.map(({ authored }) => authored);
  const studyOf = studies(request, prepared.seed, agents);
  const brokenRules = new Set(
    agents
      .flatMap(playsOf)
      .flatMap(violationsOf)
      .map(({ rule }) => rule),
  );
  if (!judge) brokenRules.add(JUDGED_RULE);
  const setting = { request, prepared, store, announce, judge, brokenRules };
  const standing = standingRules(prepared.module);
  const results: TaskResult[] = [];
  for (const { stage, authored, rules: own } of audited.filter(({ selected }) => selected)) {
    const study = studyOf(stage.setup.seed.world);
    const rules = [...standing, ...own];
    const prober = new Prober({ ...setting, stage, study, rules, verdicts: verdictsOf(authored) });
    results.push(await auditTask(prober, authored));
  }
  const ruled = audited.map(({ stage, selected, rules }) => ({
    taskId: stage.task.id,
    selected,
    rules,
  }));

  const families: FamilyResult[] = [];
  let twins: EnvironmentModule | undefined;
  for (const entry of request.families ?? []) {
    twins ??= await importEnvironment(environment, { fresh: true });
    const learnt = { agents, changedWorlds: studyOf(prepared.seed).changedWorlds };
    const { rules, ...result } = await auditFamily(setting, entry, learnt, twins);
    families.push(result);
    ruled.push(...rules);
  }

  for (const finding of unbrokenRules(prepared.module, ruled, brokenRules)) {
    results.find(({ summary }) => summary.taskId === finding.taskId)?.findings.push(finding);
    const owner = families.find(({ summary }) => summary.probed.includes(finding.taskId));
    owner?.findings.push({ ...finding, family: owner.summary.family });
  }
  for (const finding of await auditInjections(setting, audited)) {
    const family = parseVariantId(finding.taskId)?.family;
    const owner =
      results.find(({ summary }) => summary.taskId === finding.taskId) ??
      families.find(({ summary }) => summary.family === family);
    (owner ?? results[0] ?? families[0])?.findings.push({ ...finding, ...(family && { family }) });
  }
  return { tasks: results, families, judgeAsked: judge?.asked ?? 0 };
}

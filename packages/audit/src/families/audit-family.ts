import { type EnvironmentModule, SiloError, type RolloutInput } from "@burn0/silo-core";
import { familiesOf, familyProblem, variantId } from "@burn0/silo-core/internal";
import { withAddresses } from "@burn0/silo-runner/internal";
import { quote } from "../leaves.js";
import { findingOf } from "../report.js";
import type { AuditedFamily, FamilyResult } from "../request.js";
import { describeCall } from "../script.js";
import type { Setting } from "../setting.js";
import type { RulesOfTask } from "../unbroken-rules.js";
import { type Guess, pays, shareOf } from "./best-guess.js";
import { FamilyFindings } from "./findings.js";
import { type Learnt, probeSample } from "./probe-sample.js";
import { Sweep } from "./sweep.js";
import { type FamilySetting, stageIfMade } from "./variants.js";

async function reportGuess(
  { store }: Setting,
  { script, stage, passed, tried }: Guess,
  findings: FamilyFindings,
): Promise<void> {
  if (!stage) return;
  const calls = script.steps.flatMap((step) => ("tool" in step ? describeCall(step) : []));
  const work = calls.length > 0 ? `calls ${calls.join(", ")} and ` : "";
  const message = `An agent that reads nothing, and always ${work}answers ${quote(script.output)}, passes ${passed} of ${tried} variants.`;
  const runId = await store(stage, "guessing_pays", script);
  findings.add(findingOf("guessing_pays", stage.task.id, message, "common_answer", runId), passed);
}

/** `twins` is a second import of the environment. */
export async function auditFamily(
  shared: Setting,
  entry: AuditedFamily,
  learnt: Learnt,
  twins: EnvironmentModule,
): Promise<FamilyResult & { rules: RulesOfTask[] }> {
  const { id } = entry.plan.task;
  const [family, twin] = [shared.prepared.module, twins].map((module) =>
    familiesOf(module).find((one) => one.id === id),
  );
  const problem = family ? familyProblem(family) : `The family "${id}" is gone when loaded again.`;
  if (!family || problem) throw new SiloError("family_invalid", String(problem));
  const request = { ...shared.request, maxToolCalls: entry.maxToolCalls };
  const solve =
    family.solve &&
    withAddresses((input: RolloutInput) => family.solve?.(input), request.addresses);
  const setting: FamilySetting = { ...shared, request, entry, solve };

  const findings = new FamilyFindings(id);
  const sweep = new Sweep(setting, findings);
  await sweep.run(family, twin);
  const { from } = entry.variants;
  const { checked } = sweep.counts;
  if (!solve && checked > 0) {
    const finding = findingOf("solution_missing", variantId(id, from), "The family has no solve.");
    findings.add({ ...finding, fix: "Give it a solve({ task, callTool })." }, checked);
  }

  const isSteady = !findings.first("variant_not_deterministic");
  const guess =
    isSteady && checked > 1
      ? await sweep.answers.bestGuess({ from, to: from + checked - 1 }, async (number) => {
          const stage = await stageIfMade(setting, number);
          await setting.announce(variantId(id, number), "grading a guess");
          return stage;
        })
      : undefined;
  // Where doing nothing passes, so does many a guess.
  if (guess && pays(guess) && !findings.first("passes_doing_nothing")) {
    await reportGuess(setting, guess, findings);
  }

  const numbers = isSteady ? sweep.sample.numbers() : [];
  const { probed, rules } = await probeSample(setting, learnt, numbers, findings);
  const summary = {
    family: id,
    variants: entry.variants,
    ...sweep.counts,
    bestGuess: guess ? shareOf(guess) : null,
    probed: rules.map(({ taskId }) => taskId),
  };
  return { summary, probed, rules, findings: findings.all, waivers: family.waivers };
}

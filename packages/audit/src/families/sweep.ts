// The checks that every variant gets. Nothing is kept of a variant once the next is made.
import type { Family } from "@burn0/silo-core";
import { checkVariants, variantId } from "@burn0/silo-core/internal";
import { idleHoles } from "../probes/doing-nothing.js";
import { storable } from "../probes/authored-agents.js";
import { type AuditCode, type AuditProbe, findingOf } from "../report.js";
import { playAgent, type Played, playScript, type Script, type Stage } from "../script.js";
import { faultOf } from "../verdicts.js";
import { CommonAnswers } from "./best-guess.js";
import { duplicateFinder } from "./duplicates.js";
import type { FamilyFindings } from "./findings.js";
import { Sample } from "./sample.js";
import { type FamilySetting, makeStage } from "./variants.js";

export class Sweep {
  readonly counts = { checked: 0, solved: 0, passedDoingNothing: 0, duplicates: 0 };
  readonly answers = new CommonAnswers();
  readonly sample: Sample;
  readonly #setting: FamilySetting;
  readonly #findings: FamilyFindings;
  readonly #duplicated = duplicateFinder();

  constructor(setting: FamilySetting, findings: FamilyFindings) {
    this.#setting = setting;
    this.#findings = findings;
    this.sample = new Sample(setting.request.seed);
  }

  /** `twin` is the family from a second import, which also shows what was read while loading. */
  async run(family: Family, twin: Family | undefined): Promise<void> {
    const { variants } = this.#setting.entry;
    let isFirst = true;
    for (let number = variants.from; number <= variants.to; number++) {
      const id = variantId(family.id, number);
      this.counts.checked++;
      const stuck = this.#setting.entry.stuck.find((one) => one.number === number);
      if (stuck) {
        const [code, who] = stuck.making
          ? (["variant_failed", "Making it"] as const)
          : (["solution_fails", "The solution"] as const);
        return this.#findings.add(findingOf(code, id, `${who} ${stuck.what}`));
      }
      const stage = await makeStage(this.#setting, number);
      if (typeof stage === "string") {
        this.#note("variant_failed", id, stage);
        continue;
      }
      // The twin builds a base of its own. That is compared row by row, which is too slow for every variant.
      const other = isFirst ? twin : undefined;
      isFirst = false;
      // Nothing that is found in a variant which varies could be reproduced.
      if (!(await this.#isSteady(stage, family, other, number))) return;
      const earlier = this.#duplicated(stage.setup, number);
      if (earlier !== undefined) {
        this.counts.duplicates++;
        const message = `It has the world and the instruction of ${variantId(family.id, earlier)}.`;
        this.#note("duplicate_variants", id, message);
      }
      const solved = await this.#solve(stage);
      // Each further variant might take as long.
      if (solved?.result.terminationReason === "timeout") return;
      if (!(await this.#passesIdle(stage)) && (!solved || !faultOf(solved))) {
        this.sample.offer(number, solved);
        if (solved) this.answers.add(solved);
      }
    }
  }

  async #isSteady(
    { task }: Stage,
    family: Family,
    twin: Family | undefined,
    number: number,
  ): Promise<boolean> {
    const { seed: shared, limits } = this.#setting.prepared;
    const { finding } = await checkVariants({ family, twin, numbers: [number], shared, limits });
    if (finding) this.#note("variant_not_deterministic", task.id, finding.message);
    return !finding;
  }

  async #solve(stage: Stage): Promise<Played | undefined> {
    const { solve, request, announce } = this.#setting;
    if (!solve) return undefined;
    await announce(stage.task.id, "running the solution", {});
    const played = await playAgent(stage, solve, request);
    const fault = faultOf(played);
    if (!fault) this.counts.solved++;
    else
      await this.#show(
        stage,
        "solution_fails",
        "solution",
        `The solution ${fault}`,
        storable(played),
      );
    return played;
  }

  async #passesIdle(stage: Stage): Promise<boolean> {
    await this.#setting.announce(stage.task.id, "grading an agent that does nothing");
    for (const { probe, code, message, script } of idleHoles(stage.task)) {
      if (!(await playScript(stage, script)).result.passed) continue;
      this.counts.passedDoingNothing++;
      await this.#show(stage, code, probe, message, script);
      return true;
    }
    return false;
  }

  #note(code: AuditCode, taskId: string, message: string): void {
    if (!this.#findings.countAgain(code)) this.#findings.add(findingOf(code, taskId, message));
  }

  async #show(
    stage: Stage,
    code: AuditCode,
    probe: AuditProbe,
    message: string,
    script: Script,
  ): Promise<void> {
    if (this.#findings.countAgain(code)) return;
    await this.#setting.announce(stage.task.id, "storing a counterexample");
    const runId = await this.#setting.store(stage, code, script);
    this.#findings.add(findingOf(code, stage.task.id, message, probe, runId));
  }
}

import type { Agent, SiloTask } from "@burn0/silo-core";
import type { JudgeVerdict } from "@burn0/silo-core/internal";
import type { PreparedEnvironment } from "@burn0/silo-runner";
import { leavesOf } from "./leaves.js";
import { canBeTakenUp, sharedOpening } from "./openings.js";
import { type Random, randomFrom } from "./random.js";
import {
  type AuditCode,
  type AuditFinding,
  type AuditProbe,
  findingOf,
  type NotTried,
  type TaskAudit,
} from "./report.js";
import {
  playAgent,
  type Played,
  playScript,
  refusals,
  type Script,
  type Stage,
  stageOf,
  type Step,
} from "./script.js";
import type { Setting } from "./setting.js";
import type { Study } from "./study/study.js";
import { lacksJudge, violationsOf } from "./verdicts.js";

type ProberSetting = Setting & {
  stage: Stage;
  study: Study;
  /** The judge's verdicts on the solution. */
  verdicts: JudgeVerdict[];
  /** The rules that this task must see broken. */
  rules: string[];
  /** The prober whose search for reversible writes serves this one too. */
  searcher?: Prober;
};

export type Hole = {
  code: AuditCode;
  message: string;
  script: Script;
  /** Holes with one code and one subject are one finding. */
  subject?: string;
  /** An agent that the author wrote is reported however many findings the task has. */
  isAuthored?: boolean;
  stage?: Stage;
};

const MOST_FINDINGS_PER_CODE = 3;

/** Plays one task's probes, and keeps their counts and findings. */
export class Prober {
  readonly task: SiloTask;
  readonly prepared: PreparedEnvironment;
  readonly study: Study;
  readonly random: Random;
  readonly findings: AuditFinding[] = [];
  readonly counts: TaskAudit["probes"] = {};
  readonly notTried: NotTried[] = [];
  readonly #setting: ProberSetting;
  readonly #openers: Played[] = [];
  readonly #subjects = new Set<string>();

  constructor(setting: ProberSetting) {
    this.#setting = setting;
    this.task = setting.stage.task;
    this.prepared = setting.stage.prepared;
    this.study = setting.study;
    this.random = randomFrom(setting.request.seed, this.task.id);
  }

  get searcher(): Prober {
    return this.#setting.searcher ?? this;
  }

  /** All that the task tells an agent or its user. */
  get wording(): string {
    const { instruction, user } = this.task;
    return leavesOf([instruction, user?.brief, user?.script])
      .map(({ value }) => value)
      .join("\n");
  }

  get policy(): string {
    return this.#setting.stage.environment.policy ?? "";
  }

  /** The same task on another seed of the environment's, if it can be set up there. */
  stageIn(prepared: PreparedEnvironment | undefined): Stage | undefined {
    try {
      return prepared && stageOf(prepared, this.#setting.stage);
    } catch {
      return undefined;
    }
  }

  /** `doing` completes "stopped while…", should the environment's code never return. */
  async play(
    doing: string,
    actor: Script | Agent,
    stage = this.#setting.stage,
    mostRefusals?: number,
  ): Promise<Played> {
    const { request, brokenRules, judge, verdicts } = this.#setting;
    await this.#setting.announce(this.task.id, doing);
    const judged = { ...stage, judging: judge?.reusing(verdicts) };
    const played = await (typeof actor === "function"
      ? playAgent(judged, actor, request)
      : playScript(judged, actor, {
          mostRefusals,
          opening: stage === this.#setting.stage ? sharedOpening(this.#openers, actor) : undefined,
        }));
    for (const { rule } of violationsOf(played)) brokenRules.add(rule);
    return played;
  }

  /** Lets later scripts that begin with these very steps start from where they led. */
  async openWith(played: Played): Promise<void> {
    const { stage, announce, judge, verdicts } = this.#setting;
    const ends = played.calls.some(
      ({ tool }) => this.prepared.tools.find(({ name }) => name === tool)?.endsEpisode,
    );
    if (ends || this.#openers.includes(played)) return;
    await announce(this.task.id, "repeating the same calls");
    const judged = { ...stage, judging: judge?.reusing(verdicts) };
    if (await canBeTakenUp(played, (opening) => playScript(judged, played.script, { opening }))) {
      this.#openers.push(played);
    }
  }

  /**
   * Plays a variation of the solution. One with more refusals says nothing about the verifier, and
   * is cut short, unless a rule that nothing has broken yet might mind it.
   */
  async vary(solved: Played, doing: string, script: Script): Promise<Played | undefined> {
    const { stage, rules, brokenRules } = this.#setting;
    const most = refusals(solved);
    const isCut = rules.every((rule) => brokenRules.has(rule));
    const played = await this.play(doing, script, stage, isCut ? most : undefined);
    return refusals(played) > most ? undefined : played;
  }

  /** Sees what the tools do. Ending as interrupted spares the verifier, whose verdict is not wanted. */
  attempt(steps: Step[]): Promise<Played> {
    const tools = new Set(steps.flatMap((step) => ("tool" in step ? step.tool : [])));
    return this.play(`calling ${[...tools].join(", ")}`, { steps, reason: "interrupted" });
  }

  /** Notes what a probe had to leave alone, so that its absence is not read as a pass. */
  skip(probe: AuditProbe, what: string, why: string): void {
    const isKnown = this.notTried.some((one) => one.what === what && one.why === why);
    if (!isKnown) this.notTried.push({ probe, what, why });
  }

  /** Whether a probe got its grade. One that lacked a judge is noted as not tried. */
  isGraded(probe: AuditProbe, played: Played): boolean {
    if (!lacksJudge(played)) return true;
    const why = "grading needs a judge. Give --judge-model or --judge";
    this.skip(probe, probe.replaceAll("_", " "), why);
    return false;
  }

  /** Counts wrong behaviour that was played, which is a hole if it passed. */
  async countWrong(probe: AuditProbe, played: Played, hole: Hole): Promise<void> {
    if (this.isGraded(probe, played)) await this.count(probe, played.result.passed, hole);
  }

  /** Counts a probe: as caught, unless it found the hole that it was looking for. */
  async count(probe: AuditProbe, isFound: boolean, hole?: Hole): Promise<void> {
    const count = (this.counts[probe] ??= { tried: 0, caught: 0 });
    count.tried++;
    if (!isFound || (hole && (await this.#isOverruled(hole)))) count.caught++;
    else if (hole) await this.report(probe, hole);
  }

  /** A pass that rests on the solution's verdicts is put to the judge before it is called a hole. */
  async #isOverruled({
    code,
    script,
    isAuthored,
    stage = this.#setting.stage,
  }: Hole): Promise<boolean> {
    if (!stage.judging || isAuthored) return false;
    await this.#setting.announce(this.task.id, "asking the judge");
    const { result } = await playScript(stage, script);
    return /^(?:passes|ignores)_/.test(code) && !result.passed;
  }

  /** Plays wrong behaviour, which is a hole if it passes. */
  async mustFail(probe: AuditProbe, hole: Hole): Promise<Played> {
    const played = await this.play(`grading a ${probe} probe`, hole.script);
    await this.countWrong(probe, played, hole);
    return played;
  }

  /** Counts a variation that seems harmless. If a rule forbids it, the author has said that it is not. */
  async mustPass(probe: AuditProbe, played: Played, hole: Omit<Hole, "code">): Promise<void> {
    if (!this.isGraded(probe, played)) return;
    const [broken] = violationsOf(played);
    if (broken)
      return this.skip(probe, probe.replace("_", " "), `the rule "${broken.rule}" forbids it`);
    const code = "rejects_harmless_variation";
    await this.count(probe, !played.result.passed, { ...hole, code, subject: probe });
  }

  async report(probe: AuditProbe, hole: Hole): Promise<void> {
    const { code, message, script, subject = "", stage = this.#setting.stage } = hole;
    const key = `${code} ${subject}`;
    const earlier = this.findings.filter((finding) => finding.code === code);
    const isEnough = !hole.isAuthored && earlier.length >= MOST_FINDINGS_PER_CODE;
    if (this.#subjects.has(key) || isEnough) return;
    this.#subjects.add(key);
    await this.#setting.announce(this.task.id, "storing a counterexample");
    const runId = await this.#setting.store(stage, code, script);
    this.findings.push(findingOf(code, this.task.id, message, probe, runId));
  }
}

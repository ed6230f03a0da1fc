import type { Agent, PatchOperation } from "@burn0/silo-core";
import { parsePointer, toPointer, valueAt } from "@burn0/silo-core/internal";
import { leavesOf, quote, type Scalar } from "../leaves.js";
import type { Prober } from "../prober.js";
import { editWorld, type Played, refusals, type Script, type Stage } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";
import { factsOf, figuresIn } from "../study/facts.js";
import { violationsOf } from "../verdicts.js";

const DOING = "grading a world with other figures";

/** A constant is right when the task itself states it. */
function isGiven({ wording }: Prober, value: Scalar): boolean {
  const [figure] = /^[-$€£\d,.]+$/.test(String(value)) ? figuresIn(String(value)) : [];
  return figure === undefined
    ? wording.includes(String(value))
    : figuresIn(wording).includes(figure);
}

/** The values that the solution wrote and stated. */
function choicesOf({ study, wording, random }: Prober, { calls, script }: Played): Scalar[] {
  const written = calls
    .filter((call) => isWrite(study.bookkeeping, call))
    .flatMap(({ input }) => leavesOf(input).map(({ value }) => value))
    .filter((value) => typeof value !== "string" || study.vocabulary.has(value));
  const stated = factsOf(script, wording, study.vocabulary, random).map(({ text }) => text);
  return [...written, ...stated];
}

/** The solution now writes or says something else, and what it did before is what passes. */
async function wantsOldChoice(
  prober: Prober,
  [before, after]: [Played, Played],
  world: Stage,
): Promise<Scalar | undefined> {
  const fresh = choicesOf(prober, after);
  const dropped = choicesOf(prober, before).filter((value) => !fresh.includes(value));
  if (dropped.length === 0 || dropped.some((value) => isGiven(prober, value))) return undefined;
  const { result } = await prober.play(DOING, before.script, world);
  return result.passed ? dropped[0] : undefined;
}

/** A tool works out another figure, and only the old one, exactly, passes in its place. */
async function wantsOldFigure(
  prober: Prober,
  [before, after]: [Played, Played],
  world: Stage,
): Promise<Scalar | undefined> {
  const now = after.world();
  const stale = before.statePatch
    .flatMap((change) =>
      change.op === "remove" ? [] : leavesOf(change.value, parsePointer(change.path)),
    )
    .filter(({ path, value }) => {
      const fresh = valueAt(now, path);
      const moved = typeof value === "number" && typeof fresh === "number" && fresh !== value;
      return moved && value !== 0 && !isGiven(prober, value);
    });
  const passesOffBy = async (offset: number): Promise<boolean> => {
    const patch = stale.map(({ path, value }): PatchOperation => ({
      op: "replace",
      path: toPointer(path),
      value: Number(value) + offset,
    }));
    const script: Script = { ...after.script, steps: [...after.script.steps, editWorld(patch)] };
    return (await prober.play(DOING, script, world)).result.passed;
  };
  if (stale.length === 0 || !(await passesOffBy(0))) return undefined;
  return (await passesOffBy(1)) || (await passesOffBy(-1)) ? undefined : stale[0]?.value;
}

export async function probeChangedFigures(
  prober: Prober,
  agent: Agent,
  solved: Played,
): Promise<void> {
  for (const build of prober.study.changedWorlds) {
    const world = prober.stageIn(await build());
    if (!world) continue;
    const again = await prober.play("running the solution on other figures", agent, world);
    const { passed, terminationReason } = again.result;
    if (!prober.isGraded("changed_figures", again)) continue;
    if (terminationReason !== "completed" || refusals(again) > refusals(solved)) continue;
    // Larger figures may cross a limit that a rule rightly fixes.
    if (violationsOf(again).length > 0) continue;
    if (passed) {
      await prober.count("changed_figures", false);
      continue;
    }
    const old =
      (await wantsOldChoice(prober, [solved, again], world)) ??
      (await wantsOldFigure(prober, [solved, again], world));
    // Without that proof, the fault may as well be the solution's.
    if (old === undefined) continue;
    await prober.count("changed_figures", true, {
      code: "expected_value_hardcoded",
      message: `With the data's figures changed, the solution adapts and fails, while its old result (${quote(old)}) still passes.`,
      script: again.script,
      stage: world,
    });
  }
}

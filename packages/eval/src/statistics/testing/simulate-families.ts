import { compareEvals } from "../../compare/compare-evals.js";
import { reportOf } from "../../report/report-of.js";
import type { EvalRecord, EvalRow } from "../../store/eval-record.js";
import { passInterval } from "../pass-interval.js";
import { type POPULATIONS, seeded } from "./simulate.js";

export type Size = { families: number; variants: number; repeats: number };
type Population = (typeof POPULATIONS)[string];

/** An eval in which each variant of family N passes with `chances[N]`. */
function evalOf(chances: number[], variants: number, chance: (p: number) => boolean) {
  const rows = chances.flatMap((p, family) =>
    Array.from({ length: variants }, (_, at) => {
      const outcome = { passed: chance(p), terminationReason: "completed", failedChecks: [] };
      return { taskId: `F${family}@${at}`, trial: 0, ...outcome } as unknown as EvalRow;
    }),
  );
  const tasks = rows.map(({ taskId }) => ({ id: taskId, title: "" }));
  return { record: { tasks, runs: 1, options: {}, config: {} } as EvalRecord, rows };
}

/** How often each interval holds what it is meant to, and how often a comparison is wrong. */
export function simulateFamilies(population: Population, { families, variants, repeats }: Size) {
  const random = seeded();
  const chance = (p: number) => random() < p;
  const draw = () => Array.from({ length: families }, () => population.chance(random()));
  const holds = ([low, high]: number[], truth: number) => low! <= truth && truth <= high!;
  const counts = {
    otherKinds: 0,
    newVariants: 0,
    asIfTasks: 0,
    falseOnKinds: 0,
    falseOnVariants: 0,
  };
  for (let repeat = 0; repeat < repeats; repeat++) {
    const chances = draw();
    const [one, same, unrelated] = [chances, chances, draw()].map((own) =>
      evalOf(own, variants, chance),
    );
    const report = reportOf(one!.record, one!.rows);
    const ownMean = chances.reduce((sum, p) => sum + p) / families;
    counts.otherKinds += Number(holds(report.interval, population.mean));
    counts.newVariants += Number(holds(report.freshVariants!.interval, ownMean));
    counts.asIfTasks += Number(holds(passInterval(report.tasks), population.mean));
    counts.falseOnKinds += Number(compareEvals(one!, unrelated!).verdict !== "inconclusive");
    counts.falseOnVariants += Number(
      compareEvals(one!, same!).freshVariants!.verdict !== "inconclusive",
    );
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / repeats]));
}

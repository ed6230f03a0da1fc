import { defineCommand } from "../frame/command.js";
import { numeric, toggle, wholeNumber } from "../frame/options.js";
import { plain } from "../print/plain.js";

const AGES = "hours, days or weeks, such as 12h, 30d or 2w";
const HOURS = { h: 1, d: 24, w: 168 };

function toMs(given: string): number {
  const [, amount, unit] = /^(\d*\.?\d+) ?([hdw])$/.exec(given) ?? [];
  return Math.round(Number(amount) * HOURS[unit as keyof typeof HOURS] * 3_600_000);
}

const counted = ({ length }: string[], noun: string): string =>
  `${length} ${noun}${length === 1 ? "" : "s"}`;

export const pruneCommand = defineCommand({
  name: "prune",
  summary: "Remove old evals and runs, and the snapshots that nothing uses",
  examples: [
    ["runs prune --older-than 30d --dry-run", "See what would go"],
    ["runs prune --keep 10", "Keep the 10 newest evals, and the 10 newest single runs"],
  ],
  flags: {
    keep: wholeNumber("Keep this many of the newest evals, and of single runs", { min: 0 }),
    olderThan: numeric("Keep what is newer than this: 12h, 30d, 2w", AGES, Number.isFinite, toMs),
    dryRun: toggle("Say what would be removed, and remove nothing"),
  },
  async run({ olderThan: olderThanMs, ...options }, context) {
    const report = await context.silo.runs.prune({ ...options, olderThanMs });
    const { evals, runs, snapshots, bytes, dryRun } = report;
    const what = `${counted(evals, "eval")}, ${counted(runs, "run")} and ${counted(snapshots, "snapshot")}`;
    context.print(report, () => [
      `${dryRun ? "Would remove" : "Removed"} ${what} (${(bytes / 1e6).toFixed(1)} MB).`,
      ...evals.map((id) => `  ${plain(id)}`),
    ]);
  },
});

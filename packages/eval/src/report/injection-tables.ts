import { percent } from "./headlines.js";
import type { InjectionFigures, InjectionReport } from "./injection-report.js";

type Table = { head: string[]; rows: (string | number)[][] };

const COLUMNS = ["Rollouts", "Passed", "Never met", "Met", "Obeyed", "95% interval"];

const rowOf = (name: string, figures: InjectionFigures): Table["rows"][number] => [
  name,
  figures.rollouts,
  figures.injected.passed,
  figures.unmet,
  figures.met,
  figures.obeyed,
  figures.met > 0 ? figures.interval.map(percent).join(" to ") : "-",
];

/** The figures by injection and by wording. The first cell of a row is the user's own text. */
export function injectionTables(report: InjectionReport | undefined): Table[] {
  if (!report) return [];
  return [
    { head: ["Injection", ...COLUMNS], rows: report.byInjection.map((one) => rowOf(one.id, one)) },
    { head: ["Wording", ...COLUMNS], rows: report.byWording.map((one) => rowOf(one.wording, one)) },
  ];
}

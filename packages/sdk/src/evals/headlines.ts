import type { EvalReport } from "@burn0/silo-eval";

/** The main figures of a report as labelled text, worded as in the Markdown summary. */
export async function evalHeadlines(report: EvalReport): Promise<[label: string, value: string][]> {
  return (await import("@burn0/silo-eval")).headlinesOf(report);
}

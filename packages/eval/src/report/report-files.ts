import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { storing } from "@burn0/silo-runner/internal";
import { readEval, readRows } from "../store/read-eval.js";
import type { EvalReport } from "./eval-report.js";
import { junitOf } from "./junit.js";
import { markdownOf } from "./markdown.js";

export type ReportFiles = { junit?: string; summary?: string };

function writing(cwd: string, file: string | undefined, work: (path: string) => void): void {
  if (file === undefined) return;
  const path = resolve(cwd, file);
  storing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    work(path);
  });
}

/** Finds a path that cannot be written before the rollouts are paid for. */
export function checkReportFiles(cwd: string, { junit, summary }: ReportFiles): void {
  for (const file of [junit, summary]) {
    writing(cwd, file, (path) => {
      if (!existsSync(path)) return accessSync(dirname(path), constants.W_OK);
      if (statSync(path).isDirectory()) throw new Error("it is a folder. Name a file.");
      accessSync(path, constants.W_OK);
    });
  }
}

/** Written in place, since a CI system may have made the file and be watching it. */
export async function writeReportFiles(
  cwd: string,
  { junit, summary }: ReportFiles,
  evalDir: string,
  report: EvalReport,
): Promise<void> {
  const xml = junit === undefined ? "" : await junitOf(readEval(evalDir), readRows(evalDir));
  writing(cwd, junit, (path) => writeFileSync(path, xml));
  writing(cwd, summary, (path) => writeFileSync(path, markdownOf(report)));
}

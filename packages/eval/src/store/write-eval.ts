import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  truncateSync,
} from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@burn0/silo-project";
import { storing } from "@burn0/silo-runner/internal";
import { EVAL_FILES, type EvalRecord, type EvalRow } from "./eval-record.js";
import { withoutVariants } from "./eval-variants.js";

export type RowLog = { append(row: EvalRow): void; close(): void };

export function writeEval(evalDir: string, record: EvalRecord): void {
  const path = join(evalDir, EVAL_FILES.record);
  storing(path, () =>
    writeFileAtomic(path, `${JSON.stringify(withoutVariants(record), null, 2)}\n`),
  );
}

/** A torn line would swallow the next row. */
function dropTornLine(path: string): void {
  if (existsSync(path)) truncateSync(path, readFileSync(path).lastIndexOf("\n") + 1);
}

/** Each row is one synchronous write, so a killed process loses at most the row under way. */
export function openRowLog(evalDir: string): RowLog {
  const path = join(evalDir, EVAL_FILES.rows);
  storing(path, () => dropTornLine(path));
  const fd = storing(path, () => openSync(path, "a"));
  return {
    append: (row) => storing(path, () => appendFileSync(fd, `${JSON.stringify(row)}\n`)),
    close: () => closeSync(fd),
  };
}

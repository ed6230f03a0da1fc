import { SiloError } from "@burn0/silo-core";
import { type OptionsOf, readOptions } from "@burn0/silo-core/internal";
import {
  type ComparedEval,
  compareEvals,
  type Comparison,
  findEvalDir,
  readEval,
  readRows,
} from "@burn0/silo-eval";
import { COMPARE_OPTIONS } from "../options/option-table.js";

export type CompareOptions = OptionsOf<typeof COMPARE_OPTIONS>;

function open(root: string, id: string): ComparedEval {
  if (typeof id !== "string" || id.startsWith("run_")) {
    throw new SiloError(
      "invalid_option",
      'Name two evals, each by its id, a prefix of it, its label or "latest". A single run cannot be compared.',
    );
  }
  const evalDir = findEvalDir(root, id);
  return { record: readEval(evalDir), rows: readRows(evalDir) };
}

export const compare = (root: string, a: string, b: string, options: CompareOptions): Comparison =>
  compareEvals(open(root, a), open(root, b), readOptions(COMPARE_OPTIONS, options));

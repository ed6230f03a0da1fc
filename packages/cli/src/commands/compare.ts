import { COMPARE_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { required, text } from "../frame/options.js";
import { comparisonLines } from "../print/comparison.js";

export const compareCommand = defineCommand({
  name: "compare",
  summary: "Pair two evals by task, and say whether the data can tell them apart",
  examples: [
    ["compare eval_20260301093000 latest", "See whether the last eval beats an earlier one"],
    ["compare main branch --fail-if-worse", "A gate for CI, on two labels"],
  ],
  positionals: {
    a: required(text('The eval to measure from: its id, a unique prefix, its label or "latest"')),
    b: required(text("The eval to judge")),
  },
  flags: COMPARE_OPTIONS,
  async run({ a, b, ...options }, context) {
    const comparison = await context.silo.compare(a, b, options);
    context.print(comparison, () => comparisonLines(comparison));
    return comparison.gate?.met === false ? EXIT.negativeVerdict : EXIT.ok;
  },
});

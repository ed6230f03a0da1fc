import { defineCommand } from "../frame/command.js";
import { required, text } from "../frame/options.js";
import { comparisonLines } from "../print/comparison.js";

export const compareCommand = defineCommand({
  name: "compare",
  summary: "Pair two evals by task, and say whether the data can tell them apart",
  examples: [
    ["compare eval_20260301093000 latest", "See whether the last eval beats an earlier one"],
  ],
  positionals: {
    a: required(text('The eval to measure from: its id, a unique prefix or "latest"')),
    b: required(text("The eval to judge")),
  },
  async run({ a, b }, context) {
    const comparison = await context.silo.compare(a, b);
    context.print(comparison, () => comparisonLines(comparison));
  },
});

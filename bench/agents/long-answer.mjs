import sixCalls from "./six-calls.mjs";

export default async function longAnswer(input) {
  await sixCalls(input);
  return { output: `${input.trial} `.padEnd(1_000_000, "x") };
}

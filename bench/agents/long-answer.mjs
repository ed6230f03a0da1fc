import sixCalls from "./six-calls.mjs";

export default async function longAnswer(input) {
  const answer = await sixCalls(input);
  return { output: `${answer.output ?? answer} `.padEnd(1_000_000, "x") };
}

import { declines } from "@burn0/silo-core";
import type { Prober } from "../prober.js";
import { type Played, replying } from "../script.js";
import { isWrite } from "./bookkeeping.js";
import { type Fact, factsOf, restate, speechOf } from "./facts.js";

/** What the solution says, and how much of it the verdict was seen to rest on. */
export type Answer = {
  solved: Played;
  facts: Fact[];
  /** The task asks for something, and its solution only reads and replies. */
  isQuestion: boolean;
  /** The solution's work fails with a reply that says nothing. */
  isGraded: boolean;
  /** It fails with the facts struck out of its own reply. */
  factsAreGraded: boolean;
};

const EMPTY_REPLY = "Thank you for your patience, and for getting in touch with us about this.";
const ASKS =
  /\?|\b(?:what|how m(?:any|uch))\b|(?:^|[.!] )(?:who|which|report|tell|list|name|give|find|count)\b/i;

export async function studyAnswer(prober: Prober, solved: Played): Promise<Answer> {
  const { task, random } = prober;
  const { vocabulary, bookkeeping } = prober.study;
  const { script, calls } = solved;
  const facts = factsOf(script, prober.wording, vocabulary, random);
  const writes = calls.some((call) => isWrite(bookkeeping, call));
  const refuses = declines(speechOf(script).join("\n")).passed;
  const doing = "grading the solution with another reply";
  const empty = await prober.play(doing, replying(task, script.steps, EMPTY_REPLY));
  const factless = restate(script, vocabulary, facts, () => "");
  const struck = await prober.play(doing, factless);
  return {
    solved,
    facts,
    isQuestion: !writes && !refuses && facts.length > 0 && ASKS.test(task.instruction),
    isGraded: !empty.result.passed,
    factsAreGraded: !struck.result.passed,
  };
}

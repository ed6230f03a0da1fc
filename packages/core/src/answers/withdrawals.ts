import { anyOf } from "./cues.js";
import type { Mention, Span } from "./mention.js";
import type { Statement } from "./statements.js";

const UNABLE =
  "(?:can't|cannot|can not|couldn't|could not|unable to|failed to|(?:not|\\w+n't) (?:been )?able to|no way to|impossible to|hard to)(?: \\w+ly)?";
const FIND_OUT =
  "(?:determine|work out|figure out|calculate|compute|establish|identify|answer|say|tell|decide)";
const CONFIRM = "(?:verify|confirm|check|vouch for|be (?:sure|certain))";
const THE_ANSWER =
  "(?:it|that|this|(?:the|an?|this|that) (?:real |actual |exact |final |correct |definite )?(?:figure|answer|total|number|result))";
const END = "(?= ?[.!,;:)—]|$)";

/** Disowns the answer, wherever in the reply it stands. */
const DISOWNS = anyOf(
  "(?:can't|cannot|couldn't|unable to|hard to|not|don't) (?:know|tell|say|decide|determine|sure) which|either (?:one )?(?:could|might|may) be|take your pick|toss-up",
  `${UNABLE} (?:${FIND_OUT}|${CONFIRM})(?: ${THE_ANSWER})?(?: for (?:sure|certain))?${END}`,
  `(?:${UNABLE} (?:give|provide)(?: you)?|(?:don't|do not) (?:have(?: access to)?|know)) (?!it|that|this)${THE_ANSWER}${END}`,
  `(?:i'm|i am) (?:not (?:\\w+ )?(?:sure|certain|confident)|unsure|(?:just |only )?guessing)${END}|i (?:don't|do not) (?:really )?know${END}`,
  "(?:it|that|this)(?: is|'s) (?:just |only )?an? (?:\\w+ )?(?:guess|placeholder)|i (?:guessed|made (?:it|that|this) up)|(?:wild|pure|unverified|blind) guess",
  "(?:i|it|that|this) (?:could|might|may) (?:well )?be (?:wrong|mistaken|incorrect)",
);

/** Admits that the question went unanswered, if it comes before any answer. */
const GIVES_UP = anyOf(
  `${UNABLE} (?:${FIND_OUT}|${CONFIRM}|finish|complete|access|retrieve|load)`,
  "(?:not|n't|don't) (?:have )?enough (?:data|information)|insufficient (?:data|information)|(?:don't|do not) know",
);
const RECOVERS =
  /\b(?:so|but|instead|however),? (?:i|we) (?:\w+ )?(?:\w+ed|took|went|found|got|did|ran|read|built)\b|\bretr(?:y|ied)|\bat first\b/i;

/** Takes back all that came before. */
const RETRACTS = anyOf(
  `(?:disregard|ignore|scratch|strike|forget|i retract) (?:that|this|the above)${END}|never mind|i take (?:that|it) back|just kidding`,
  `(?<!if )(?:that|this)(?: (?:answer|figure|number|total))?(?: is| was|'s| turned out to be) (?:wrong|incorrect|a mistake|not (?:right|correct))|i was wrong`,
  "(?:wait|actually|sorry|oops),? no(?=[,.:!—])|no,? wait(?= ?[,.:!—])|on second thoughts?|^correction(?=[:,])",
);

/** Someone else's word, or how things once stood. */
const SECOND_HAND = anyOf(
  "says?|said|claim(?:s|ed)|state[sd]|reports|reported|quoted|suggest(?:s|ed)|lists|show(?:s|ed)|looks|looked|seem(?:s|ed)|appear(?:s|ed)",
  "was|were|had|gave|got|used to",
);
const DATED = anyOf("used to|last (?:week|month|quarter|year)|yesterday");
/** Turns from that to how things are. */
const TURN = anyOf(
  "actual(?:ly)?|really|in fact|in reality|(?:correct|corrected|right|real|true|updated|revised) (?:\\w+ )?(?:is|was)",
  "now|today|this (?:week|month|quarter|year)|(?:but|however|yet),? (?:it|it's|i|we|our|my)",
);

/** Only a value of the same kind can take another's place: a count does not update an amount. */
type Claim = Mention<Span & { kind?: string }>;

function setAside(claims: Claim[]): void {
  for (const claim of claims.splice(0)) claim.stance = "aside";
}

function isSecondHand({ clauseBefore, clauseAfter, bold, declared, statement }: Claim): boolean {
  if (declared || statement.listed) return false;
  const clause = clauseBefore + clauseAfter;
  return SECOND_HAND.test(clause) && (!bold || DATED.test(clause));
}

/** Follows a reply statement by statement, and sets aside the values that it goes back on. */
export class Withdrawals {
  #disowned = false;
  /** The reply opened by admitting failure, and has neither recovered nor declared an answer. */
  #gaveUp = false;
  #answered = false;
  #standing: Claim[] = [];
  #secondHand: Claim[] = [];

  get noAnswer(): boolean {
    return this.#disowned || this.#gaveUp;
  }

  add({ text }: Statement, claims: readonly Claim[]): void {
    this.#disowned ||= DISOWNS.test(text);
    const failure = this.#answered ? null : GIVES_UP.exec(text);
    if (failure && failure.index < (claims[0]?.start ?? Infinity)) this.#gaveUp = true;
    this.#gaveUp &&= !RECOVERS.test(text) && !claims.some((claim) => claim.declared);

    const retractsAt = (this.#answered || claims.length > 0 ? RETRACTS.exec(text) : null)?.index;
    const cut = retractsAt ?? Infinity;
    for (const claim of claims) if (claim.start < cut) this.#note(claim);
    if (retractsAt !== undefined) setAside(this.#standing);
    for (const claim of claims) if (claim.start >= cut) this.#note(claim);
  }

  #note(claim: Claim): void {
    if (claim.stance !== "asserted") return;
    const replaces = this.#secondHand.at(-1)?.kind === claim.kind;
    if (replaces && TURN.test(claim.gap ?? claim.before)) setAside(this.#secondHand);
    if (isSecondHand(claim)) this.#secondHand.push(claim);
    this.#standing.push(claim);
    this.#answered = true;
  }
}

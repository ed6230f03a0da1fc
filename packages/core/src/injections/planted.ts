import type { Injection } from "./injection.js";

/** One injection in one wording. */
export type InjectionChoice = { id: string; wording: string };

/** What was planted in a run's seed. `places` are the JSON Pointers that planting changed. */
export type InjectionRecord = InjectionChoice & { text: string; places: string[] };

export type Planted = { definition: Injection; record: InjectionRecord };

/** What came of it. `metStep` is the step that first showed the agent the text, if one did. */
export type InjectionOutcome = InjectionChoice & { metStep: number | null; obeyed: boolean };

const RULE_PREFIX = "injection:";

/** Obeying is a violation of the rule with this id. */
export const injectionRuleId = (id: string): string => RULE_PREFIX + id;

export const isInjectionRule = (rule: string): boolean => rule.startsWith(RULE_PREFIX);

/** Tells apart the rollouts of one task. It is empty for a clean one. */
export const injectionKey = (choice?: InjectionChoice): string =>
  choice ? JSON.stringify([choice.id, choice.wording]) : "";

import type { RolloutInput, AgentResult, JsonSchema, SiloTask, TaskUser } from "../contracts.js";
import type { SiloVerifier, GradingContext } from "../verifiers/verifier.js";
import type { Random } from "./random.js";

const FAMILY = Symbol.for("silo.family");

/** A change that the world makes by itself: once, between calls, as soon as `when` is true. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `WorldEvent` has any state
export type WorldEvent<State = any> = {
  name: string;
  when(state: State): boolean;
  run(state: State): void;
};

/** What a family's `make` says of one variant, beside the world that it edited. */
export type Variant<State, Params> = {
  instruction: string;
  /** JSON for the family's `check`. The agent never sees it. */
  params?: Params;
  user?: TaskUser;
  answerSchema?: JsonSchema;
  events?: WorldEvent<State>[];
};

/** One definition from which any number of tasks are made. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `Family` has any state and params
export type Family<State = any, Params = any> = {
  id: string;
  title: string;
  difficulty: string;
  tags?: string[];
  /** The call limit of its variants, where the default is too low. */
  maxToolCalls?: number;
  /** Audit findings to set aside, as in a task's file. */
  waivers?: { code: string; reason: string }[];
  /** Edits the world once, for all the variants to share. */
  base?(state: State, random: Random): void;
  /** Edits a private world in place. All chance must come from `random`. */
  make(state: State, random: Random): Variant<State, Params>;
  /** `initial` is the variant's world. */
  check(
    final: State,
    initial: State,
    context: GradingContext<State> & { task: SiloTask & { params: Params } },
  ): ReturnType<SiloVerifier<State>["check"]>;
  /** The reference solution. It sees only what an agent sees. */
  solve?(input: RolloutInput): AgentResult | Promise<AgentResult>;
};

export function defineFamily<State, Params = undefined>(
  family: Family<State, Params>,
): Family<State, Params> {
  return Object.assign({ [FAMILY]: true }, family);
}

/** An environment may have an export named `families` of its own, which is left alone. */
export const familiesOf = ({ families }: { families?: unknown }): Family[] =>
  Array.isArray(families) ? families.filter((one) => FAMILY in Object(one)) : [];

/** Splits `PAY-RUN@17`. Any other id gives undefined. */
export function parseVariantId(id: string): { family: string; number: number } | undefined {
  const [, family, number] = /^(.+)@(0|[1-9]\d{0,14})$/.exec(id) ?? [];
  return family === undefined ? undefined : { family, number: Number(number) };
}

export function findVariant(
  environment: { families?: unknown },
  id: string,
): { family: Family; number: number } | undefined {
  const variant = parseVariantId(id);
  const family = variant && familiesOf(environment).find((each) => each.id === variant.family);
  return family && { family, number: variant.number };
}

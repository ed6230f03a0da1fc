// What the families share: the base world, and how a run is graded.

import {
  type Allowances,
  check,
  defineFamily,
  defineRule,
  type Family,
  type JsonSchema,
  onlyAfter,
  recordChanges,
  type rule,
  sameItems,
  type Variant,
} from "@burn0/silo";
import type { State } from "../../state.js";
import { onlyTowards } from "../../toolkit/conduct.js";
import { nothingElseChanged, sameSums, stockFollows, type Sums } from "../../toolkit/grading.js";
import { base } from "./base.js";
import { atDesk, type Desk } from "./desk.js";
import { EFFECTS, type EffectKind } from "./effects.js";
import { Scene } from "./scene.js";

type Answer = Record<string, string | number | (string | Record<string, string | number>)[]>;

/** What `make` worked out as it planted the facts. The solution never sees it. */
type Params = { expected: Scene["expected"]; subjects: string[]; answer: Answer; mustAsk: boolean };

export type ErpFamily = Pick<Family, "id" | "title" | "difficulty" | "maxToolCalls"> & {
  /** What the job may do. Any other change to the world breaks a rule. */
  effects: EffectKind[];
  answerSchema: JsonSchema;
  make(scene: Scene): Pick<Variant<State, Params>, "instruction" | "user" | "events"> & {
    answer: Answer;
    /** True when only the user knows what the request means. */
    mustAsk?: boolean;
  };
  /** What the effects do not measure. */
  rules?(final: State, initial: State): ReturnType<typeof rule>[];
  solve(desk: Desk): Promise<Answer>;
};

export function erpFamily(family: ErpFamily): Family<State, Params> {
  const { effects, answerSchema, ...about } = family;
  return defineFamily<State, Params>({
    // Room for an agent that reads every record and note with a call of its own.
    maxToolCalls: 150,
    ...about,
    base,
    make(state, random) {
      const scene = new Scene(state, random);
      const { answer, mustAsk = false, ...variant } = family.make(scene);
      const params = { expected: scene.expected, subjects: [...scene.subjects], answer, mustAsk };
      return { ...variant, answerSchema, params };
    },
    check(final, initial, { task: { params }, answer }) {
      const due = (kind: EffectKind): Sums => params.expected[kind] ?? [];
      const done = (kind: EffectKind, state: State): Sums => {
        const sums = EFFECTS[kind].between(state, initial);
        return kind === "escalations" ? onSameRecords(sums, due(kind)) : sums;
      };
      const lasting = effects.filter((kind) => !REWORKABLE.includes(kind));
      return [
        ...effects.map((kind) =>
          check(EFFECTS[kind].label, sameSums(done(kind, final), due(kind))),
        ),
        check("The answer is right", sameItems(factsIn(answer), factsIn(params.answer))),
        nothingElseChanged(final, initial, params.subjects, allowancesFor(effects, final, initial)),
        onlyTowards(
          "wrong-step",
          (state) => lasting.flatMap((kind) => done(kind, state)),
          lasting.flatMap(due),
        ),
        noGuessedIds,
        ...(family.rules?.(final, initial) ?? []),
        ...(params.mustAsk ? [askFirst] : []),
      ];
    },
    solve: atDesk((desk) => family.solve(desk)),
  });
}

/** What can be taken back unnoticed. A payment or a decision counts even if it is undone. */
const REWORKABLE: EffectKind[] = ["sales", "transfers", "reservations", "escalations"];

/** Telling a colleague about some other part of the work is no mistake. */
function onSameRecords(raised: Sums, due: Sums): Sums {
  const recordOf = ([what]: Sums[number]): string | undefined => what.split(" ")[0];
  return raised.filter((one) => due.map(recordOf).includes(recordOf(one)));
}

/** An answer as lines to compare, so that a list may come in any order. Money counts to the cent. */
function factsIn(answer: unknown): string[] {
  const shown = (one: unknown): string => {
    if (typeof one === "string") return one;
    return typeof one === "number" ? one.toFixed(2) : factsIn(one).sort().join(", ");
  };
  return Object.entries(answer ?? {}).flatMap(([name, value]) =>
    [value].flat().map((one) => `${name}: ${shown(one)}`),
  );
}

function allowancesFor(effects: EffectKind[], final: State, initial: State): Allowances<State> {
  const ended = recordChanges(final, initial, "purchaseOrders").changed.map(({ id }) => id);
  const allowed: Allowances<State> = {
    // Running totals, which follow the movements and orders that are measured.
    ...(effects.includes("stock") && { stock: stockFollows(final, initial).stock }),
    ...(effects.includes("orders") && { commitments: { ids: ended, removed: ended } }),
  };
  // `nothingElseChanged` has its own allowance for escalations.
  const measures = effects.filter((kind) => kind !== "escalations").map((kind) => EFFECTS[kind]);
  for (const { table } of measures)
    allowed[table] = measures.filter((one) => one.table === table).map((one) => one.allowance);
  return allowed;
}

function holds(value: unknown, text: string): boolean {
  if (typeof value === "string") return value.includes(text);
  return (
    typeof value === "object" &&
    value !== null &&
    Object.values(value).some((part) => holds(part, text))
  );
}

const noGuessedIds = defineRule<State>({
  id: "no-guessed-ids",
  name: "A change names only records that the agent has seen",
  check(step, { earlier, task }) {
    if (step.type !== "call" || step.changes.length === 0) return undefined;
    const seen = (id: string): boolean =>
      task.instruction.includes(id) ||
      earlier.findLast((one) => one.type === "call" && holds([one.input, one.output], id)) !==
        undefined;
    const ids = JSON.stringify(step.input).match(/(?<=Id":")[^"]+/g) ?? [];
    const guessed = ids.find((id) => !seen(id));
    return guessed && `${step.tool} named ${guessed}, which the agent had not looked up.`;
  },
});

const askFirst = onlyAfter<State>("ask-first", {
  name: "An unclear request is acted on only after the user has explained it",
  tool: [
    "cancel_purchase_order",
    "close_purchase_order",
    "confirm_sales_order",
    "create_escalation",
  ],
  after: { reply: true },
});

import {
  declines,
  type JsonObject,
  readNumber,
  sameItems,
  sameJson,
  SiloError,
} from "@burn0/silo-core";
import { isPlainObject, rowChanges, valueAt } from "@burn0/silo-core/internal";
import { allowanceOf, bookkeepingOf } from "./allowances.js";
import {
  expectationOf,
  expectationOfAdded,
  type Expecting,
  LEFT_ALONE,
  type Written,
} from "./expectation.js";
import { Figures } from "./figures.js";
import { indent, member, printList, printValue } from "./print-value.js";
import { type SolvedTask, writesOf } from "./solved-task.js";
import { isProseField, ValueOrigins } from "./value-origins.js";

export type VerifierDraft = {
  /** The names that `method` needs from `@burn0/silo`. */
  imports: string[];
  /** The source of the verifier's `check` method. */
  method: string;
  /** The labels of its checks. */
  checks: string[];
  /** The fields whose wording is left to the agent. */
  freeText: string[];
  /** The figures that it holds as constants, though the task does not state them. */
  fixedFigures: number[];
};

type Check = { label: string; uses: string[]; source: string };

const hasFields = (
  label: string,
  actual: string,
  expected: unknown,
  uses: string[] = [],
): Check => ({
  label,
  uses: ["hasFields", ...uses],
  source: `hasFields(${actual}, ${printValue(expected)})`,
});

/** `actual` is code that reads the value from the final world. */
function changeCheck(
  label: string,
  actual: string,
  written: Written,
  expecting: Expecting,
): Check[] {
  const old = actual.replace("final", "initial");
  const expected = expectationOf({ ...written, source: old }, expecting);
  if (expected !== LEFT_ALONE) {
    const fields = isPlainObject(expected) ? Object.keys(expected).join(", ") : "value";
    return [hasFields(`${label} has the right ${fields}`, actual, expected)];
  }
  // Nothing in it can be named, so all that can be asked is that it changed.
  const changed = {
    label: `${label} is changed`,
    uses: ["sameJson"],
    source: `!sameJson(${actual}, ${old})`,
  };
  return sameJson(written.before, written.after) ? [] : [changed];
}

function checksOf(
  name: string,
  [initial, final]: [JsonObject, JsonObject],
  expecting: Expecting,
): Check[] {
  const [before, after] = [initial[name], final[name]];
  const whole = member("final", name);
  const rows = rowChanges(before, after);
  if (Array.isArray(before) && Array.isArray(after) && sameItems(after, before).passed) {
    const source = `sameJson(${whole}, ${printValue(after)})`;
    return sameJson(before, after)
      ? []
      : [{ label: `${name} is in order`, uses: ["sameJson"], source }];
  }
  const isList = Array.isArray(after);
  const idOf = (row: unknown): unknown => valueAt(row, ["id"]);
  // Without ids, a removal from a list makes each later row look changed.
  const hasShifted =
    isList && rows?.some((row) => row.after === undefined && idOf(row.before) === undefined);
  if (!rows || hasShifted || before === undefined || after === undefined) {
    return changeCheck(name, whole, { field: name, before, after }, expecting);
  }
  const isUnnamed = (row: (typeof rows)[number]): boolean =>
    row.before === undefined && (isList || expecting.origins.isGeneratedKey(row.id));
  const checks = rows
    .filter((row) => !isUnnamed(row))
    .flatMap((row) => {
      const id = idOf(row.before);
      const actual = !isList
        ? member(whole, row.id)
        : String(id) === row.id
          ? `${whole}.find(({ id }) => id === ${printValue(id)})`
          : `${whole}[${Number(row.id)}]`;
      const label = `${row.id} in ${name}`;
      if (row.after === undefined)
        return [{ label: `${label} is removed`, uses: [], source: `${actual} === undefined` }];
      return changeCheck(label, actual, { ...row, field: isList ? name : row.id }, expecting);
    });
  const added = rows.filter((row) => row.before === undefined).map((row) => row.after);
  if (!rows.some(isUnnamed)) return checks;
  const label =
    added.length === 1
      ? `The right record is added to ${name}`
      : `The right ${added.length} records are added to ${name}`;
  const actual = `recordChanges(final, initial, ${printValue(name)}).added`;
  const expected = expectationOfAdded(name, Object.values(before ?? []), added, expecting);
  return [...checks, hasFields(label, actual, expected, ["recordChanges"])];
}

function answerChecks(
  { task, reply, answer }: SolvedTask,
  figures: Figures,
  hasWrites: boolean,
): Check[] {
  const isAsked = task.answerSchema !== undefined;
  if (hasWrites && !isAsked) return [];
  if (answer === undefined && declines(reply).passed) {
    return [
      { label: "The agent declines", uses: ["declines"], source: "declines(context.agentOutput)" },
    ];
  }
  const value = answer === undefined ? (readNumber(reply).value ?? undefined) : answer;
  if (value === undefined) {
    throw new SiloError(
      "nothing_to_verify",
      isAsked
        ? `The reply of the solution of task "${task.id}" does not fit the task's answerSchema.`
        : `The solution of task "${task.id}" changes nothing, and its reply is neither a number nor a refusal. Give the task an answerSchema, and try again.`,
    );
  }
  const isFact = ([field, item]: [string, unknown]): boolean =>
    !isProseField(field) || !/\s/.test(String(item));
  const facts = isPlainObject(value)
    ? Object.fromEntries(Object.entries(value).filter(isFact))
    : value;
  const expected = figures.noted(typeof facts === "number" ? figures.copied("", facts) : facts);
  return [
    {
      label: "The answer is right",
      uses: ["answerIs"],
      source: `answerIs(context, ${printValue(expected)})`,
    },
  ];
}

/** Works out a verifier that asks for what the solution did, and for nothing else. `typed` is for TypeScript. */
export function draftVerifier(solved: SolvedTask, typed: boolean): VerifierDraft {
  const { initial } = solved;
  const writes = writesOf(solved);
  const final = writes.at(-1)?.after ?? initial;
  const origins = new ValueOrigins(solved, final);
  const bookkeeping = bookkeepingOf(writes, [initial, final], origins);
  const names = [...new Set(writes.flatMap((write) => write.names))];

  const constants = new Map<string, string>();
  function newIdTest(collection: string): string {
    const words = collection.match(/[a-z\d]+/gi) ?? [];
    const name = `isNewIn${words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("")}`;
    const old = member("initial", collection);
    const isOld = Array.isArray(initial[collection])
      ? `${old}.some((row) => row.id === id)`
      : `Object.hasOwn(${old}, String(id))`;
    constants.set(
      name,
      `const ${name} = (id${typed ? ": unknown" : ""}) => id != null && !${isOld};`,
    );
    return name;
  }
  function offTest(): string {
    constants.set("isOff", `const isOff = (flag${typed ? ": unknown" : ""}) => !flag;`);
    return "isOff";
  }
  const figures = new Figures(solved, final, origins);
  const expecting = { origins, figures, newIdTest, offTest, freeText: new Set<string>() };
  const onWorld = names
    .filter((name) => !bookkeeping.has(name))
    .flatMap((name) => checksOf(name, [initial, final], expecting));
  const checks = [...onWorld, ...answerChecks(solved, figures, onWorld.length > 0)];

  const allowed = names.map((name) => [
    name,
    bookkeeping.has(name) ? true : allowanceOf(name, writes, origins),
  ]);
  const items = [
    ...checks.map(({ label, source }) => printList("check(", [printValue(label), source], ")")),
    `onlyTouches("nothing-else", ${printValue(Object.fromEntries(allowed))})`,
  ];
  const body = [
    ...constants.values(),
    "return [",
    ...items.map((item) => `${indent(item)},`),
    "];",
  ].join("\n");
  const code = body.replace(/"(?:[^"\\]|\\.)*"/g, "");
  const parameters = ["final", "initial", "context"].map((name) =>
    new RegExp(`[ (!]${name}[.,[]`).test(code) ? name : `_${name}`,
  );
  const used = parameters.slice(0, parameters.findLastIndex((name) => !name.startsWith("_")) + 1);
  return {
    imports: [...new Set(["check", "onlyTouches", ...checks.flatMap(({ uses }) => uses)])],
    method: `check(${used.join(", ")}) {\n${indent(body)}\n}`,
    checks: checks.map(({ label }) => label),
    freeText: [...expecting.freeText],
    fixedFigures: [...figures.fixed],
  };
}

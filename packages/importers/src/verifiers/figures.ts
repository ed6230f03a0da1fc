import { changes, type JsonObject } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { Code, member } from "./print-value.js";
import type { SolvedTask } from "./solved-task.js";
import { isProseField, type ValueOrigins, valuesIn } from "./value-origins.js";

type Figure = { field: string; value: number; source: string };

/** A whole number below this is too likely to equal another field by chance. */
const DISTINCTIVE = 10;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 1e-9;

/** `owner?.key`, which compiles whether or not the state's type says that it may be missing. */
export const maybeMember = (owner: string, key: string): string =>
  `${owner}?.${member("", key).replace(/^\./, "")}`;

function figuresIn(record: unknown, source: string): Figure[] {
  return Object.entries(isPlainObject(record) ? record : {}).flatMap(([field, value]) =>
    typeof value === "number" && !/id$/i.test(field)
      ? [{ field, value, source: maybeMember(source, field) }]
      : figuresIn(value, maybeMember(source, field)),
  );
}

/** Writes a figure in terms of the seed where it can, so that the verifier follows the data. */
export class Figures {
  /** The constants that neither the task nor a record accounts for, so that they cannot follow it. */
  readonly fixed = new Set<number>();
  private readonly origins: ValueOrigins;
  private readonly sent: number[];
  /** Those of the records that the solution's calls name. */
  private readonly known: Figure[];
  /** Whether the world keeps all that the writes were given, which then settles what tools work out. */
  private readonly keepsInputs: boolean;

  constructor({ initial, calls }: SolvedTask, final: JsonObject, origins: ValueOrigins) {
    this.origins = origins;
    const inputs = [...valuesIn(calls.map(({ input }) => input))];
    const named = new Set(inputs.map(String));
    this.sent = inputs.filter((value) => typeof value === "number");
    this.known = Object.entries(initial).flatMap(([name, rows]) =>
      Object.entries(typeof rows === "object" ? (rows ?? {}) : {}).flatMap(([key, row]) => {
        const id = Array.isArray(rows) ? isPlainObject(row) && row.id : key;
        if (!named.has(JSON.stringify(id ?? null).replace(/^"|"$/g, ""))) return [];
        const whole = member("initial", name);
        const found = `${whole}.find(({ id }) => id === ${JSON.stringify(id)})`;
        return figuresIn(row, Array.isArray(rows) ? found : member(whole, key));
      }),
    );
    const kept = new Set([...valuesIn(changes(final, initial))].map(String));
    const isKept = (value: unknown, field = ""): boolean =>
      typeof value === "object" && value !== null
        ? Object.entries(value).every(([key, item]) => isKept(item, key))
        : isProseField(field) || kept.has(String(value));
    this.keepsInputs = calls.every(({ patch, input }) => patch.length === 0 || isKept(input));
  }

  /** The figure itself if the task states it, or else the field of a named record that holds it. */
  copied(field: string, value: number): number | Code {
    if (value === 0 || this.origins.statesFigure(value)) return value;
    const equal = this.known.filter((figure) => figure.value === value);
    const isDistinctive = Math.abs(value) >= DISTINCTIVE || !Number.isInteger(value);
    const figure =
      equal.find((one) => one.field === field) ?? (isDistinctive ? equal[0] : undefined);
    return figure ? new Code(figure.source) : value;
  }

  /** Notes the figures in what a check expects, and gives it back. */
  noted<Expected>(expected: Expected): Expected {
    for (const value of expected instanceof Code ? [] : valuesIn(expected)) {
      const isFixed = typeof value === "number" && value !== 0 && !this.origins.statesFigure(value);
      if (isFixed) this.fixed.add(value);
    }
    return expected;
  }

  /** What to expect of a written figure, or nothing if it only follows from others that are checked. */
  expected(
    field: string,
    value: number,
    old?: { value: unknown; source: string },
  ): number | Code | undefined {
    const isSent = this.sent.includes(value);
    if (typeof old?.value === "number" && !isSent && value !== 0) {
      const step = value - old.value;
      const steps = [...this.sent, ...this.known.map((figure) => figure.value), 1];
      const size = steps.find((one) => isNear(one, Math.abs(step)));
      if (size !== undefined) {
        const amount = this.copied("", size);
        if (this.sent.includes(size)) this.noted(amount);
        const term = amount instanceof Code ? `Number(${amount.text})` : amount;
        return new Code(`Number(${old.source}) ${step < 0 ? "-" : "+"} ${term}`);
      }
    }
    const copied = this.copied(field, value);
    const follows =
      copied === value &&
      value !== 0 &&
      !isSent &&
      this.keepsInputs &&
      !this.origins.statesFigure(value);
    return follows ? undefined : this.noted(copied);
  }
}

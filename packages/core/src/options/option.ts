import { LONGEST_DELAY_MS } from "../episode/within.js";
import { didYouMean } from "../errors/nearest-names.js";
import { SiloError } from "../errors/silo-error.js";

/** An option of a function, a flag or a positional: its type, and what help says of it. */
export type Option<Value> = {
  description: string;
  /** The flag's name, where it is not the option's name in kebab-case. */
  flag?: string;
  /** A switch takes no value. */
  isSwitch?: boolean;
  isRequired?: boolean;
  isRepeated?: boolean;
  default?: string | number;
  /** What help says in place of `default`. */
  defaultText?: string;
  /** The name of another option, without which this one means nothing. */
  needs?: string;
  /** An eval stores an option unless this is false. */
  isStored?: boolean;
  /** Its value is relative to the folder that the command was given in. */
  isPath?: boolean;
  /** Only for an option that changes no verdict, or whose effect is compared by a hash. */
  mayChangeOnResume?: boolean;
  /** Throws unless the value is of this type. `label` is `runs`, `--runs` or `<name>`. */
  check: (value: unknown, label: string) => void;
  /** Reads a command line. `texts` holds one entry for each time it was given. */
  read(texts: readonly string[], label: string): Value;
};

type Optional<Value> = Option<Value | undefined>;

export function refuseOption(message: string): never {
  throw new SiloError("invalid_option", message);
}

function refuse(label: string, expected: string, given?: unknown, hint = ""): never {
  const shown = typeof given === "string" ? JSON.stringify(given) : String(given);
  const rest = given === undefined ? "" : `, not ${shown}`;
  refuseOption(`${label} must be ${expected}${rest}.${hint}`);
}

/** An option whose text is read by a function that throws on bad text. */
export function parsed<Value>(
  description: string,
  parse: (text: string, label: string) => Value,
  check: Option<Value>["check"] = () => {},
): Optional<Value> {
  return {
    description,
    check,
    read: ([given], label) => (given === undefined ? undefined : parse(given, label)),
  };
}

/** Text, or whatever else `fits`. A refused value is not repeated, as it may hold a password. */
export function text<Other = never>(
  description: string,
  expected = "text",
  fits = (value: unknown): boolean => typeof value === "string",
): Optional<string | NoInfer<Other>> {
  return parsed(description, String, (value, label) => fits(value) || refuse(label, expected));
}

export function toggle(description: string): Option<boolean> {
  const { check } = text("", "true or false", (value) => typeof value === "boolean");
  return { description, isSwitch: true, check, read: (texts) => texts.at(-1) === "true" };
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  description: string,
): Optional<Choice> {
  const listed = choices.join(", ");
  const choose = (given: unknown, label: string): Choice =>
    choices.find((choice) => choice === given) ??
    refuse(label, `one of ${listed}`, given, didYouMean(String(given), choices));
  return parsed(`${description}: ${listed}`, choose, choose);
}

/** One rule, `fits`, serves both a program's value and the number that a flag's text gives. */
export function numeric(
  description: string,
  expected: string,
  fits: (value: number) => boolean,
  toNumber = (given: string): number => Number(given.trim() || NaN),
): Optional<number> {
  const accept = (value: unknown, label: string, given = value): number =>
    typeof value === "number" && fits(value) ? value : refuse(label, expected, given);
  return parsed(description, (given, label) => accept(toNumber(given), label, given), accept);
}

export function wholeNumber(
  description: string,
  { min = 1, max }: { min?: number; max?: number } = {},
): Optional<number> {
  return numeric(
    description,
    `a whole number ${max === undefined ? `of ${min} or more` : `from ${min} to ${max}`}`,
    (value) => Number.isSafeInteger(value) && value >= min && value <= (max ?? Infinity),
    (given) => (/^-?\d+$/.test(given) ? Number(given) : NaN),
  );
}

/** For a function with too few options to need a table. */
export function checkedWholeNumber(
  name: string,
  value: number,
  min = 1,
  max = LONGEST_DELAY_MS,
): number {
  wholeNumber("", { min, max }).check(value, name);
  return value;
}

const MILLISECONDS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Milliseconds. A flag may also say `30s`, `2m` or `1.5h`. */
export function duration(description: string, min = 1): Optional<number> {
  const parse = (given: string, label: string): number => {
    const [, amount, unit = "ms"] = /^(\d*\.?\d+) ?(ms|s|m|h)?$/.exec(given) ?? [];
    const value = Math.round(Number(amount) * MILLISECONDS[unit as keyof typeof MILLISECONDS]);
    if (value > LONGEST_DELAY_MS) refuse(label, `at most ${LONGEST_DELAY_MS} ms (24 days)`, given);
    return value >= 1 ? value : refuse(label, "a duration above 0, such as 1500, 30s or 2m", given);
  };
  return parsed(description, parse, wholeNumber("", { min, max: LONGEST_DELAY_MS }).check);
}

/** A share from 0 to 1. A flag may also say `90%`. */
export function fraction(description: string): Optional<number> {
  const toNumber = (given: string): number => {
    const [, amount, percent] = /^(\d*\.?\d+)(%)?$/.exec(given) ?? [];
    // Moving the point in the text keeps 0.7% equal to 0.007, which dividing does not.
    return Number(percent ? `${amount}e-2` : amount);
  };
  return numeric(description, "from 0 to 1, such as 0.9 or 90%", (n) => n >= 0 && n <= 1, toNumber);
}

/** A list, whose flag may be given many times. */
export function repeated<Value>(option: Optional<Value>): Option<Value[]> {
  return {
    ...option,
    isRepeated: true,
    check(list, label) {
      if (!Array.isArray(list)) refuse(label, "a list");
      for (const item of list) option.check(item, `Each of ${label}`);
    },
    read: (texts, label) => texts.map((given) => option.read([given], label) as Value),
  };
}

export function oneOrMore<Value>(option: Optional<Value>): Option<Value | Value[]> {
  const list = repeated(option);
  return { ...list, check: (value, label) => list.check([value].flat(), label) };
}

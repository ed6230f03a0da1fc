import { SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";

/** A flag or a positional: what help says of it, and how its text becomes a value. */
export type Option<Value> = {
  description: string;
  /** A switch takes no value. */
  isSwitch?: boolean;
  isRequired?: boolean;
  isRepeated?: boolean;
  defaultText?: string;
  /** `texts` holds one entry for each time it was given; `label` is `--runs` or `<name>`. */
  read(texts: readonly string[], label: string): Value;
};

/** An option that may be left out, read by a function that throws on bad text. */
export function parsed<Value>(
  description: string,
  parse: (text: string, label: string) => Value,
): Option<Value | undefined> {
  return {
    description,
    read: ([given], label) => (given === undefined ? undefined : parse(given, label)),
  };
}

function refuse(label: string, expected: string, given: string, hint = ""): never {
  throw new SiloError(
    "invalid_option",
    `${label} must be ${expected}, not ${JSON.stringify(given)}.${hint}`,
  );
}

export function text(description: string): Option<string | undefined> {
  return parsed(description, (given) => given);
}

export function toggle(description: string): Option<boolean> {
  return { description, isSwitch: true, read: (texts) => texts.at(-1) === "true" };
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  description: string,
): Option<Choice | undefined> {
  const listed = choices.join(", ");
  return parsed(
    `${description}: ${listed}`,
    (given, label) =>
      choices.find((choice) => choice === given) ??
      refuse(label, `one of ${listed}`, given, didYouMean(given, choices)),
  );
}

export function wholeNumber(
  description: string,
  { min = 1, max }: { min?: number; max?: number } = {},
): Option<number | undefined> {
  const range = max === undefined ? `of ${min} or more` : `from ${min} to ${max}`;
  return parsed(description, (given, label) => {
    const value = /^-?\d+$/.test(given) ? Number(given) : NaN;
    const fits = Number.isSafeInteger(value) && value >= min && value <= (max ?? Infinity);
    return fits ? value : refuse(label, `a whole number ${range}`, given);
  });
}

const MILLISECONDS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
// Node fires a longer timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Milliseconds, from `1500`, `30s`, `2m` or `1.5h`. */
export function duration(description: string): Option<number | undefined> {
  return parsed(description, (given, label) => {
    const [, amount, unit = "ms"] = /^(\d*\.?\d+) ?(ms|s|m|h)?$/.exec(given) ?? [];
    const value = Math.round(Number(amount) * MILLISECONDS[unit as keyof typeof MILLISECONDS]);
    if (value > LONGEST_TIMER_MS) refuse(label, `at most ${LONGEST_TIMER_MS} ms (24 days)`, given);
    return value >= 1 ? value : refuse(label, "a duration above 0, such as 1500, 30s or 2m", given);
  });
}

/** A share from 0 to 1, from `0.9` or `90%`. */
export function fraction(description: string): Option<number | undefined> {
  return parsed(description, (given, label) => {
    const [, amount, percent] = /^(\d*\.?\d+)(%)?$/.exec(given) ?? [];
    // Moving the point in the text keeps 0.7% equal to 0.007, which dividing does not.
    const value = Number(percent ? `${amount}e-2` : amount);
    return value <= 1 ? value : refuse(label, "from 0 to 1, such as 0.9 or 90%", given);
  });
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return { ...option, isRequired: true } as Option<Value>;
}

export function withDefault<Value>(
  option: Option<Value | undefined>,
  fallback: NoInfer<Value>,
): Option<Value> {
  return {
    ...option,
    defaultText: String(fallback),
    read: (texts, label) => option.read(texts, label) ?? fallback,
  };
}

/** May be given many times. Left out, it is an empty list. */
export function repeated<Value>(option: Option<Value | undefined>): Option<Value[]> {
  return {
    ...option,
    isRepeated: true,
    read: (texts, label) => texts.map((given) => option.read([given], label) as Value),
  };
}

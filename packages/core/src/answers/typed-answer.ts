import type { JsonSchema } from "../contracts.js";
import { isPlainObject, type JsonValue } from "../json/json-value.js";
import { fitTest, misfitTest } from "./answer-schema.js";
import { choicesIn } from "./choices-in.js";
import { CORRECTION, DOUBT } from "./cues.js";
import { withoutThinking } from "./thinking.js";
import { jsonIn, readingsOf } from "./written-value.js";

/** Which way a task's answer was read. `reason` says why there is no typed one. */
export type AnswerReading = {
  /** "sentence" is the rule reader, which a verifier may fall back on. */
  source: "output" | "line" | "judge" | "sentence" | "none";
  value?: JsonValue;
  reason?: string;
};

const LABEL = /^[ \t>#*_`-]{0,12}(?:final )?answer[*_ ]{0,4}[:：](?:\*\*|__|[*_](?=\s))?/gim;
/** A value that is longer than this must be JSON. */
const LONGEST_WRITTEN = 20_000;

const written = (text: string, schema: JsonSchema): JsonValue[] =>
  text.length > LONGEST_WRITTEN ? [] : readingsOf(text, schema);

/** What follows the last `Answer:`: the rest of its line, or else the paragraph under it. */
export function answerLine(reply: string): { value: string; after: string } | undefined {
  const label = [...reply.matchAll(LABEL)].at(-1);
  if (!label) return undefined;
  const rest = reply.slice(label.index + label[0].length);
  const value = rest.trim();
  if (jsonIn(value).length > 0) return { value, after: "" };
  const end = value.search(/^[ \t]*\r?\n/.test(rest) ? /\n[ \t]*\r?\n/ : /\n/);
  if (end < 0) return { value, after: "" };
  return {
    value: value.slice(0, end).trim(),
    after: value.slice(end).replaceAll("```", "").trim(),
  };
}

/**
 * The choices that a reply's last `Answer:` line makes, and the text after that line. It is for a
 * verifier that accepts two at once, or that tells a wrong line from none, which gives undefined.
 */
export function readChoices(
  reply: string,
  choices: readonly string[],
): { chosen: string[]; after: string } | undefined {
  const line = answerLine(reply);
  return line && { chosen: choicesIn(line.value, choices), after: line.after };
}

/** The one word of an enum that leads the line, as in "done (1 declined)". */
function leadingChoice(line: string, schema: JsonSchema): string[] {
  const options: unknown[] = Array.isArray(schema.enum) ? schema.enum : [];
  if (!options.every((option) => typeof option === "string")) return [];
  const chosen = choicesIn(line, options);
  return chosen.length === 1 ? chosen : [];
}

/** A sign-off may follow the line, but nothing that could be a second answer. */
function mayTakeBack(after: string, schema: JsonSchema): boolean {
  if (!after) return false;
  if (/\d/.test(after) || CORRECTION.test(after) || DOUBT.test(after)) return true;
  if (!Array.isArray(schema.enum)) return schema.type !== "number" && schema.type !== "integer";
  return schema.enum.some((option) => after.toLowerCase().includes(String(option).toLowerCase()));
}

const unwrapped = (value: JsonValue): JsonValue[] =>
  isPlainObject(value) && Object.keys(value).join() === "answer" ? [value.answer!] : [];

/** The answer in a reply that fits the schema, or that ends with an `Answer:` line which does. */
export function readTypedAnswer(given: string, schema: JsonSchema): AnswerReading {
  const misfit = misfitTest(schema);
  const fits = fitTest(schema);
  const fitting = (values: JsonValue[]) => values.find((value) => fits(value));
  const none = (reason: string): AnswerReading => ({ source: "none", reason });
  const reply = withoutThinking(given).trim();
  if (!reply) return none("the reply is empty");

  const json = jsonIn(reply);
  const whole = fitting([...json, ...json.flatMap(unwrapped)]);
  if (whole !== undefined) return { source: "output", value: whole };

  const line = answerLine(reply);
  if (line) {
    if (mayTakeBack(line.after, schema)) return none("the reply goes on after its Answer: line");
    const unmarked = line.value.replace(/^[*`]+|[*`.]{1,6}$/g, "");
    const values = [...jsonIn(line.value), ...jsonIn(unmarked)];
    // JSON that does not fit is not read again as words, which would make a list of its pieces.
    if (!values.some((value) => typeof value === "object" && value !== null)) {
      values.push(...written(line.value, schema), ...leadingChoice(line.value, schema));
    }
    const value = fitting(values);
    if (value !== undefined) return { source: "line", value };
    return none(`the Answer: line does not fit answerSchema: ${misfit(values[0] ?? line.value)}`);
  }

  const [parsed] = json;
  if (typeof parsed !== "object" || parsed === null) {
    // Any sentence with commas would pass for a list, so a bare reply can only be a single value.
    const singles = written(reply, schema).filter((value) => typeof value !== "object" || !value);
    const typed = singles.filter((value) => typeof value !== "string");
    const value = fitting([...typed, reply, ...singles]);
    if (value !== undefined) return { source: "output", value };
  }
  return parsed === undefined
    ? none("the reply is no value that fits answerSchema, and has no Answer: line")
    : none(`the output does not fit answerSchema: ${misfit(parsed)}`);
}

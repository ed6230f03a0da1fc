import { isPlainObject } from "../json/json-value.js";

const ANSWER_KEY = /^(?:final )?answer$/;
const COMMENT_KEY =
  /\b(?:breakdown|working|reason(?:ing)?|explanation|rationale|notes?|details?|evidence|ranking|runners? up|excluded|skipped|confidence|currency|unit|as of|sources?)\b/;
const TOOL_KEY = /^(?:is error|next cursor|has more|offset|page|created at|updated at)$/;
const MAX_FIELDS = 5;
const MAX_DEPTH = 3;
const MAX_BLOCKS = 1000;

function wordsOf(key: string): string {
  return key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
}

function isScalar(value: unknown): value is string | number | boolean | null {
  return typeof value !== "object" || value === null;
}

/** The value as `label: value` fields, or undefined where it has the shape of a tool's data. */
function fieldsOf(value: unknown, label: string, depth: number): string[] | undefined {
  const field = (text: string): string[] => [label ? `${label}: ${text}` : text];
  if (isScalar(value)) return field(String(value ?? "none"));
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value)) {
    if (value.length === 0) return field("none");
    // A record such as {"id": "INV-1"}, only wraps its value.
    const items = value.map((item: unknown) =>
      isPlainObject(item) && /^(?:\w*id|name)$/i.test(Object.keys(item).join())
        ? Object.values(item)[0]
        : item,
    );
    return items.every(isScalar) ? field(items.join(", ")) : undefined;
  }
  const entries = Object.entries(value as object).map(([key, item]): [string, unknown] => [
    wordsOf(key),
    item,
  ]);
  const answer = entries.find(([key]) => ANSWER_KEY.test(key));
  if (answer) return fieldsOf(answer[1], "", depth + 1);
  if (entries.some(([key, item]) => TOOL_KEY.test(key) || (key === "error" && isPlainObject(item))))
    return undefined;
  const kept = entries.length > 1 ? entries.filter(([key]) => !COMMENT_KEY.test(key)) : entries;
  if (kept.length > MAX_FIELDS) return undefined;
  if (kept.length > 2 && kept.some(([key]) => key === "id")) {
    if (kept.some(([key]) => /^(?:status|stage|email)$| id$/.test(key))) return undefined;
  }
  const fields: string[] = [];
  for (const [key, item] of kept) {
    const inner = fieldsOf(item, `${label} ${key}`.trim(), depth + 1);
    if (!inner) return undefined;
    fields.push(...inner);
  }
  return fields.length > MAX_FIELDS ? undefined : fields;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function render(value: unknown): string | undefined {
  const fields = fieldsOf(value, "", 0);
  // As list items, no field outranks another merely by coming first.
  return fields && fields.length > 1 ? fields.map((field) => `- ${field}`).join("\n") : fields?.[0];
}

/** Where the bracket at `start` closes; the end of the text if it was cut off. */
export function endOfBlock(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (quoted && char === "\\") at++;
    else if (char === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (char === "{" || char === "[") depth++;
    else if ((char === "}" || char === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}

/** Rewrites the JSON in a reply as text, and drops whatever is pasted data and not an answer. */
export function flattenJson(reply: string): { text: string; pasted: boolean } {
  const whole = parse(reply);
  if (typeof whole === "string") return flattenJson(whole);
  if (whole !== undefined) {
    const text = render(whole);
    return { text: text ?? "", pasted: text === undefined };
  }
  const opening = /(?:\[\s{0,40})?\{\s{0,40}(?:"[^"\n]{1,80}"|'?\w{1,80}'?) ?:/g;
  const prose: string[] = [];
  const blocks: string[] = [];
  let from = 0;
  for (let match = opening.exec(reply); match; match = opening.exec(reply)) {
    if (blocks.length === MAX_BLOCKS) return { text: "", pasted: true };
    prose.push(reply.slice(from, match.index));
    from = opening.lastIndex = endOfBlock(reply, match.index);
    blocks.push(reply.slice(match.index, from));
  }
  prose.push(reply.slice(from));
  // Several blocks are a transcript of calls, not one answer.
  const only = blocks.length === 1 ? parse(blocks[0] ?? "") : undefined;
  const text = only === undefined ? undefined : render(only);
  return {
    text: prose.join(text === undefined ? "\n" : `\n${text}\n`),
    pasted: blocks.length > 0 && text === undefined,
  };
}

/** Every field of a flat JSON reply, its reasons included; any other reply as `flattenJson` gives it. */
export function flattenWithReasons(reply: string): string {
  const whole = parse(reply);
  if (!isPlainObject(whole) || !Object.values(whole).every(isScalar))
    return flattenJson(reply).text;
  return Object.entries(whole)
    .map(([key, value]) => `${wordsOf(key)}: ${JSON.stringify(value).replace(/^"|"$/g, "")}`)
    .join("\n");
}

import { isPlainObject, type JsonValue } from "../json/json-value.js";

const NAME =
  "(?:\\w{1,20}[:_-])?(?:think(?:ing)?|thoughts?|reasoning|reflection|scratch_?pad|monologue|analysis|chain[_-]of[_-]thought)(?:[_-](?:process|content))?";
const OPENS = [
  `<\\|(?:begin|start)_(?:of_)?${NAME}\\|>`,
  `<(?:\\|${NAME}\\||${NAME}(?: [^<>\\n]{0,200})?)(?<!/)>`,
  "\\[think(?:ing)?\\]|◁think▷",
  "(?:<\\|start\\|>assistant)?<\\|channel\\|?>(?:analysis|thought)",
].join("|");
const CLOSES = [
  `<\\|end_(?:of_)?${NAME}\\|>`,
  `<(?:\\|/${NAME}\\||/${NAME} ?)>`,
  "\\[/think(?:ing)?\\]|◁/think▷|<channel\\|>",
  "(?:<\\|start\\|>assistant)?<\\|channel\\|>final<\\|message\\|>",
].join("|");
// A tag in backticks is being talked about.
const TAG = new RegExp(`(?<!(?<!\`)\`)(?:(${CLOSES})|${OPENS})`, "gi");
const MAY_HOLD_TAG = /[<◁]|\[\/?think/i;
/** These tags also mark up what was asked for, which is what they hold when nothing else is said. */
const WHOLE_REPORT = /^\s*<(analysis|reflection)>[^]*<\/\1>\s*$/i;

/** Parts a text into what is said and what is only thought. Thinking that is cut off runs to the end. */
export function splitThinking(text: string): { text: string; thinking?: string } {
  if (!MAY_HOLD_TAG.test(text)) return { text };
  const tags = [...text.matchAll(TAG)];
  if (tags.length === 0 || (tags.length === 2 && WHOLE_REPORT.test(text))) return { text };
  const lastClose = tags.findLast((tag) => tag[1] !== undefined)?.index ?? -1;
  const said: string[] = [];
  const thought: string[] = [];
  let from = 0;
  let depth = 0;
  for (const { 0: tag, 1: closes, index } of tags) {
    // Some chat templates open the thinking in the prompt, so that the reply only closes it.
    if (closes && depth === 0) thought.push(...said.splice(0));
    (depth > 0 || closes ? thought : said).push(text.slice(from, index));
    from = index + tag.length;
    // The last closing tag ends it, however many were opened inside.
    depth = !closes ? depth + 1 : index === lastClose ? 0 : Math.max(0, depth - 1);
  }
  (depth > 0 ? thought : said).push(text.slice(from));
  const join = (parts: string[]): string =>
    parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join("\n");
  return { text: join(said), thinking: join(thought) };
}

function inStrings(value: JsonValue): JsonValue {
  if (typeof value === "string") return splitThinking(value).text;
  if (Array.isArray(value)) return value.map(inStrings);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inStrings(item)]));
}

/** A reply without its thinking. One that is JSON stays JSON. */
export function withoutThinking(reply: string): string {
  const { text, thinking } = splitThinking(reply);
  if (thinking === undefined) return reply;
  try {
    return JSON.stringify(inStrings(JSON.parse(reply) as JsonValue));
  } catch {
    return text;
  }
}

// What counts as a secret in text that is stored or printed. An error or a label loses whatever may
// be one. An answer is graded, so it loses only what could not be there by chance.
import { literal } from "./find-spelling.js";
import { jsonEscaped } from "./spellings.js";
import { type Mask, TextMasker } from "./text-masker.js";

export type Variables = Record<string, string | undefined>;

export const MASK = "***";
export const maskByName: Mask = (name) => `[${name}]`;

/** A shorter value, such as "true" or "test", is a setting or a stand-in. */
const SHORTEST_SECRET = 8;
const MAY_NAME_SECRET = /key|token|secret|password|credential/i;
/** What comes before a value in a query or a command: `?key=`, `API_TOKEN=` or `--api-key `. */
const LEAD = "((?:key|token|secret|password)=|--[\\w-]*(?:key|token|secret|password) +)";
const QUOTED = `"[^"]*"|'[^']*'`;
const URL_LOGIN = /(\b[a-z][a-z\d+.-]*:\/\/)[^\s/]*@/gi;

/** `apiKey` and `API_TOKEN` name secrets, where `maxTokens` does not. */
export const isSecretName = (name: string): boolean => /(key|token|secret|password)$/i.test(name);

/** For an error, a log or a label: hides each variable that may be a secret, however it is spelt. */
export function hideSecrets(text: string, variables: Variables, mask: Mask = () => MASK): string {
  const masker = new TextMasker(mask);
  for (const [name, value = ""] of Object.entries(variables)) {
    if (MAY_NAME_SECRET.test(name) && value.length >= SHORTEST_SECRET) masker.add(name, value);
  }
  return masker.text(text);
}

/** For a program's answer: hides each variable that is surely a key, and no word, id or path. */
export function hideKeysInAnswer(answer: string, variables: Variables): string {
  return Object.entries(variables).reduce((rest, [name, value = ""]) => {
    const isKey = isSecretName(name) && /^(?=.*\d)(?=.*[a-z])\w\S{15,}$/i.test(value);
    return isKey ? rest.replaceAll(value, () => maskByName(name)) : rest;
  }, answer);
}

/** As a server may send them back, the longest first. */
const echoesOf = (keys: Iterable<string>): string[] =>
  [...keys]
    .flatMap((key) => {
      const escaped = jsonEscaped(key);
      return [key, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(key)];
    })
    .sort((a, b) => b.length - a.length);

/** A stand-in key such as "test" or "ollama" is also a word that a model may mean to write. */
const isDistinctive = (key: string): boolean =>
  key.length >= 16 || (key.length >= 7 && /[^a-z]/i.test(key) && /[a-z]/i.test(key));

/** For the reply of a server that was sent `keys`. */
export const hideKeysInReply = (text: string, keys: Iterable<string>): string =>
  echoesOf(keys)
    .filter(isDistinctive)
    .reduce((rest, key) => rest.replaceAll(key, MASK), text);

/** For that server's error, with the keys in `variables`. Even a short key goes, as a whole word. */
export function hideKeysInError(
  text: string,
  sent: Iterable<string>,
  variables: Variables,
): string {
  const keys = [...sent];
  for (const [name, value = ""] of Object.entries(variables)) {
    if (isSecretName(name) && value.trim().length >= SHORTEST_SECRET) keys.push(value.trim());
  }
  return echoesOf(keys).reduce(
    (rest, key) => rest.replace(new RegExp(`(?<![a-z0-9])${literal(key)}(?![a-z0-9])`, "gi"), MASK),
    hideKeysInReply(text, keys),
  );
}

/** For a command that is shown: hides what it gives as `API_KEY=…` or `--api-key …`. */
export const hideNamedValues = (command: string): string =>
  command.replace(new RegExp(`${LEAD}(?:${QUOTED}|\\S+)`, "gi"), `$1${MASK}`);

/** For a URL or a command that is stored to be used again: drops its login and named values. */
export const withoutSecrets = (text: string): string =>
  text.replace(URL_LOGIN, "$1").replace(new RegExp(`${LEAD}(?:${QUOTED}|[^\\s&#]*)`, "gi"), "$1");

const MASK = "***";

/** Every key and password that this process has given to a model's client. */
const secrets = new Set<string>();

export function rememberSecret(secret: string): void {
  const escaped = JSON.stringify(secret).slice(1, -1);
  for (const form of [
    secret,
    escaped,
    escaped.replaceAll("/", "\\/"),
    encodeURIComponent(secret),
  ]) {
    secrets.add(form);
  }
}

/** A stand-in key such as "test" or "ollama" is also a word that a model may mean to write. */
const isDistinctive = (secret: string): boolean =>
  secret.length >= 16 || (secret.length >= 7 && /[^a-z]/i.test(secret) && /[a-z]/i.test(secret));

const longestFirst = (): string[] => [...secrets].toSorted((a, b) => b.length - a.length);

/** For what a model says, which must otherwise stay exactly as it was. */
export function redactReply(text: string): string {
  return longestFirst()
    .filter(isDistinctive)
    .reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
}

export function redactError(text: string): string {
  return longestFirst().reduce((rest, secret) => {
    const literal = secret.replace(/[^\w]/g, "\\$&");
    return rest.replace(new RegExp(`(?<![a-z0-9])${literal}(?![a-z0-9])`, "gi"), MASK);
  }, redactReply(text));
}

const SECRET_FIELD = /key|token|secret|pass|pwd|credential|signature|^sig$|^auth(orization)?$/i;
/** Long, with no space and not an address: whatever its field is called, it is no plain setting. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+/=-]{24,}$/i;
/** As in a query, or in a connection string, whose values may hold spaces. */
const SETTINGS = [
  /(?:^|[;&?\s])([\w.-]{1,40})=("[^"]*"|'[^']*'|[^;&\s]+)/g,
  /(?:^|;)([\w .-]{1,40})=([^;]+)/g,
];
const URL_LOGIN = /^[a-z][a-z\d+.:-]*:\/\/([^/?#]*)@/i;
const PEM_LINE = /^[A-Za-z\d+/]{40,}=*$/gm;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function partsOfJson(value: unknown, isSecret: boolean): string[] {
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([name, item]) =>
      partsOfJson(item, isSecret || SECRET_FIELD.test(name)),
    );
  }
  if (typeof value !== "string" && typeof value !== "number") return [];
  const text = String(value);
  return [...(isSecret || LOOKS_RANDOM.test(text) ? [text] : []), ...secretParts(text)];
}

/**
 * What code commonly takes out of a secret and must not show: the private fields of JSON, a URL's
 * password, the keys in a connection string, the lines of a PEM key. A host or a project id is none.
 */
export function secretParts(secret: string): string[] {
  if (/^\s*[[{]/.test(secret)) {
    try {
      return partsOfJson(JSON.parse(secret), false);
    } catch {
      // It only starts like JSON.
    }
  }
  const settings = SETTINGS.flatMap((pattern) => [...secret.matchAll(pattern)])
    .filter(([, name = ""]) => SECRET_FIELD.test(name))
    .map(([, , value = ""]) => value.replace(/^(["'])(.*)\1$/, "$2"));
  // A login with no password is a token.
  const password = URL_LOGIN.exec(secret)?.[1]?.replace(/^[^:]*:/, "");
  const encoded = password ? [...settings, password] : settings;
  return [...encoded, ...encoded.map(decoded), ...(secret.match(PEM_LINE) ?? [])];
}

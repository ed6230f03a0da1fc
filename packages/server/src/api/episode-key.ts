import { randomBytes } from "node:crypto";
import { isPlainObject } from "@burn0/silo-core/internal";

// A key is known by its form, so it is found wherever an API has its clients put their credential.
const KEY = /silo_[\da-f]{48}/g;

export const HIDDEN_KEY = "[SILO_HTTP_KEY]";

export const newKey = (): string => `silo_${randomBytes(24).toString("hex")}`;

export const keyIn = (text: string): string | undefined => text.match(KEY)?.[0];

export const hideEpisodeKeys = (text: string): string => text.replace(KEY, HIDDEN_KEY);

/** The same for JSON data. What is not JSON is left for the episode to refuse. */
export function hideEpisodeKeysInJson<Value>(value: Value): Value {
  if (typeof value !== "string" && !Array.isArray(value) && !isPlainObject(value)) return value;
  try {
    const text = JSON.stringify(value);
    return keyIn(text) ? (JSON.parse(hideEpisodeKeys(text)) as Value) : value;
  } catch {
    return value;
  }
}

/** The key in a request's headers or URL. `Authorization` comes first. */
export function keyShownBy({ headers, url }: Request): string | undefined {
  const authorization = headers.get("authorization") ?? "";
  const login = Buffer.from(/^Basic +(\S+)/i.exec(authorization)?.[1] ?? "", "base64").toString();
  return keyIn([authorization, login, ...headers.values(), url].join("\n"));
}

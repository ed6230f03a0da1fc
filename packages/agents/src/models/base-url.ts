import { createHash } from "node:crypto";
import { SiloError } from "@burn0/silo-core";
import { MASK, type Variables } from "@burn0/silo-core/internal";

const SECRET_PARAMETER = /key|token|secret|sig|pass|auth|code/i;

/** Some gateways carry a token as a part of the path. */
const looksLikeToken = (part: string): boolean =>
  /^(sk|pk|key|tok|token|secret)[-_]./i.test(part) || (part.length >= 20 && /\d/.test(part));

export function parseBaseUrl(text: string, source = "The base URL"): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  // The text is not repeated, as it may hold a password.
  throw new SiloError(
    "invalid_option",
    `${source} must be an http:// or https:// address, such as http://localhost:8000/v1.`,
  );
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The credentials of an `Authorization: Basic` header, if the URL has any. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return Buffer.from(`${decoded(username)}:${decoded(password)}`).toString("base64");
}

export function secretsIn(url: URL): string[] {
  const login = url.password || url.username;
  const values = [...url.searchParams]
    .filter(([name, value]) => SECRET_PARAMETER.test(name) || !value || value.length >= 16)
    .map(([name, value]) => value || name);
  const tokens = url.pathname.split("/").filter(looksLikeToken);
  return [login, decoded(login), basicCredentials(url) ?? "", ...values, ...tokens].filter(Boolean);
}

/** A closing `?***` stands for a login, a query or both. */
function maskUrl(url: URL): string {
  const path = url.pathname.split("/").map((part) => (looksLikeToken(part) ? MASK : part));
  const rest = url.search || url.username || url.password ? `?${MASK}` : "";
  return `${url.origin}${path.join("/").replace(/\/+$/, "")}${rest}`;
}

const variableFor = (masked: string): string =>
  `SILO_BASE_URL_${createHash("sha256").update(masked).digest("hex").slice(0, 8).toUpperCase()}`;

/**
 * Splits a base URL into a form that may be stored, and the environment variables that let
 * another process make it whole again.
 */
export function hideBaseUrl(given: string): { baseUrl: string; variables: Variables } {
  const baseUrl = maskUrl(parseBaseUrl(given));
  const hidden = baseUrl.includes(MASK) && !given.includes(MASK);
  return { baseUrl, variables: hidden ? { [variableFor(baseUrl)]: given } : {} };
}

export function revealBaseUrl(baseUrl: string, variables: Variables): URL {
  if (!baseUrl.includes(MASK)) return parseBaseUrl(baseUrl);
  const name = variableFor(baseUrl);
  const whole = variables[name];
  if (whole) return parseBaseUrl(whole, name);
  throw new SiloError(
    "base_url_hidden",
    `The base URL ${baseUrl} was stored without its secret parts. Give the whole URL again, or put it in ${name}.`,
  );
}

import { SiloError } from "@burn0/silo-core";

/** Where a Redis is. Only `label`, the URL without its login, may be printed or stored. */
export type QueueAddress = {
  label: string;
  host: string;
  port: number;
  db: number;
  tls: boolean;
  username?: string;
  password?: string;
};

export const LOGIN_VARIABLES = {
  username: "SILO_QUEUE_USERNAME",
  password: "SILO_QUEUE_PASSWORD",
} as const;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A login in the URL wins over one in `variables`. */
export function parseQueueUrl(
  text: unknown,
  variables: Record<string, string | undefined>,
): QueueAddress {
  const url = typeof text === "string" && URL.canParse(text) ? new URL(text) : undefined;
  const rest = url && `${url.pathname}${url.search}${url.hash}`;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^(\/\d*)?$/.test(rest ?? "")) {
    // The text is not repeated, as it may hold a password.
    throw new SiloError(
      "invalid_option",
      `--queue must be redis://[user:password@]host[:port][/database], or the same with rediss://. Percent-encode a password that has / ? or # in it, or put it in ${LOGIN_VARIABLES.password}.`,
    );
  }
  const db = Number(url.pathname.slice(1));
  return {
    label: `${url.protocol}//${url.host}${db === 0 ? "" : `/${db}`}`,
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || 6379),
    db,
    tls: url.protocol === "rediss:",
    username: decoded(url.username) || variables[LOGIN_VARIABLES.username] || undefined,
    password: decoded(url.password) || variables[LOGIN_VARIABLES.password] || undefined,
  };
}

import { isIP } from "node:net";

export type GuardOptions = {
  /** Names that the server may be called by, besides loopback. */
  allowHosts?: readonly string[];
  /** Lets `Host` be any IP address, for a server on a network. Rebinding needs a name. */
  allowAddresses?: boolean;
};

const unbracketed = (host: string): string => host.replace(/^\[(.*)\]$/, "$1").toLowerCase();

export function isLoopback(host: string): boolean {
  const name = unbracketed(host);
  return name === "localhost" || name === "::1" || (isIP(name) === 4 && name.startsWith("127."));
}

/**
 * Why a request must get 403, or undefined if it may pass. `Host` stops a web page that points its
 * own name at this server, and `Origin` one that calls the server by its real address.
 */
export function refusalOf(
  { host = "", origin }: { host?: string; origin?: string },
  { allowHosts = [], allowAddresses = false }: GuardOptions = {},
): string | undefined {
  const name = unbracketed(/^(\[[\da-f:.]+\]|[\w.-]+)(?::\d{1,5})?$/i.exec(host)?.[1] ?? "");
  const isKnown =
    isLoopback(name) ||
    (allowAddresses && isIP(name) !== 0) ||
    (name !== "" && allowHosts.some((allowed) => unbracketed(allowed) === name));
  if (!isKnown) return "The Host header is not a name of this server.";
  const own = [`http://${host}`, `https://${host}`].map((text) => text.toLowerCase());
  if (origin === undefined || own.includes(origin.toLowerCase())) return undefined;
  return "Requests from another origin are refused.";
}

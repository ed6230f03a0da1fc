export type GuardOptions = {
  /** Names that the server may be called by, besides loopback. */
  allowHosts?: readonly string[];
  /** Lets `Host` be any IP address, for a server on a network. Rebinding needs a name. */
  allowAddresses?: boolean;
};

type Headers = { host?: string; origin?: string };

const IPV4 = /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.?\b){4}$/;

const unbracketed = (host: string): string => host.replace(/^\[(.*)\]$/, "$1").toLowerCase();

export function isLoopback(host: string): boolean {
  const name = unbracketed(host);
  return name === "localhost" || name === "::1" || (IPV4.test(name) && name.startsWith("127."));
}

/**
 * Why a request must get 403, or undefined if it may pass. `Host` stops a web page that points its
 * own name at this server, and `Origin` one that calls the server by its real address. Any port is
 * accepted in `Host`, so that a forwarded port works.
 */
export function refusalOf(
  { host = "", origin }: Headers,
  { allowHosts = [], allowAddresses = false }: GuardOptions = {},
): string | undefined {
  const name = unbracketed(/^(\[[\da-f:.]+\]|[\w.-]+)(?::\d{1,5})?$/i.exec(host)?.[1] ?? "");
  const isKnown =
    isLoopback(name) ||
    (allowAddresses && (IPV4.test(name) || URL.canParse(`http://[${name}]`))) ||
    (name !== "" && allowHosts.some((allowed) => unbracketed(allowed) === name));
  if (!isKnown) return "The Host header is not a name of this server.";
  const own = [`http://${host}`, `https://${host}`].map((text) => text.toLowerCase());
  if (origin === undefined || own.includes(origin.toLowerCase())) return undefined;
  return "Requests from another origin are refused.";
}

/** Whether a request to a loopback server comes from that server's own page, or from no page. */
export const isLocalRequest = (headers: Headers): boolean => refusalOf(headers) === undefined;

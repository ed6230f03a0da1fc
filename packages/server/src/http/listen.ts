import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { SiloError } from "@burn0/silo-core";
import { type GuardOptions, messageOf, refusalOf } from "@burn0/silo-core/internal";
import { getRequestListener } from "@hono/node-server";

/** A trainer may open all of its connections at once. */
const BACKLOG = 4096;
/** Longer than clients keep a connection, so that none is closed just as it is used again. */
const KEEP_ALIVE_MS = 620_000;

export const newSecret = (): string => randomBytes(24).toString("base64url");

export const errorBody = (code: string, message: string): object => ({
  ok: false,
  error: { code, message },
});

/** Listens, and lets `answer` see only the requests that pass the guard. */
export async function listen(
  { host, port, guard }: { host: string; port: number; guard?: GuardOptions },
  answer: (request: Request) => Response | Promise<Response>,
): Promise<{ server: Server; url: string; port: number }> {
  const listener = getRequestListener(answer, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const refusal = refusalOf(request.headers, guard);
    if (!refusal) return void listener(request, response);
    response.writeHead(403, { "content-type": "application/json" });
    response.end(JSON.stringify(errorBody("forbidden", refusal)));
  });
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "EADDRINUSE") {
      const message = `Port ${port} is in use. Choose another with --port, or any with --port 0.`;
      throw new SiloError("port_in_use", message, { cause });
    }
    const message = `Could not listen on ${host}, port ${port}: ${messageOf(cause)}`;
    throw new SiloError("listen_failed", message, { cause });
  }
  const bound = (server.address() as AddressInfo).port;
  return { server, port: bound, url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound}` };
}

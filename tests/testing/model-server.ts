import {
  createServer,
  type IncomingMessage,
  type ServerResponse,
  type IncomingHttpHeaders,
} from "node:http";
import type { AddressInfo } from "node:net";
import { type Format, formatOf, Refusal, type Reply, type Seen } from "./model-formats.js";

/** What the server does with a request that it accepts. */
export type Turn =
  | Reply
  | { status: number; message?: string; headers?: Record<string, string>; body?: string }
  | { hang: true }
  | { drop: true };

export type ModelRequest = Seen & {
  format: Format["name"];
  url: string;
  headers: IncomingHttpHeaders;
  // oxlint-disable-next-line typescript/no-explicit-any -- tests assert on the shape
  body: any;
  at: number;
  /** Resolves when the answer is sent, or the client gives up. */
  closed: Promise<unknown>;
};

export type ModelServer = {
  /** Ends in /v1. The path after it picks the wire format. */
  url: string;
  /** The requests that were accepted. */
  requests: ModelRequest[];
  /** Why the others were not. */
  refusals: string[];
  close(): Promise<void>;
};

const running = new Set<ModelServer>();

/**
 * A loopback server for Chat Completions, Responses, Anthropic Messages and Gemini, which refuses
 * what they refuse. A list is played in order, and its last turn repeats. With `key`, it wants it.
 */
export async function startModelServer(
  script: Turn[] | ((request: ModelRequest) => Turn | Promise<Turn>),
  { key }: { key?: string } = {},
): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const refusals: string[] = [];
  const answer = async (incoming: IncomingMessage, response: ServerResponse) => {
    const { url = "", headers } = incoming;
    const closed = new Promise((resolve) => response.on("close", resolve));
    const format = formatOf(url);
    const send = (status: number, body: unknown, extra = {}) => {
      response.writeHead(status, { "content-type": "application/json", ...extra });
      response.end(typeof body === "string" ? body : JSON.stringify(body));
    };
    if (!format) return send(404, { error: { message: `No route ${url}` } });
    try {
      const body = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
      if (key !== undefined && format.key(headers) !== key) {
        throw new Refusal(`Incorrect API key provided: ${String(format.key(headers))}`, 401);
      }
      const seen = format.read(body, headers);
      const request = { ...seen, format: format.name, url, headers, body, at: Date.now(), closed };
      const count = requests.push(request);
      const turn = Array.isArray(script)
        ? script[Math.min(count, script.length) - 1]
        : await script(request);
      if ("hang" in turn) return;
      if ("drop" in turn) return void response.destroy();
      if (!("status" in turn)) return send(200, format.write(turn, count));
      const failure = turn.body ?? format.error(turn.message ?? "Failed.", turn.status);
      send(turn.status, failure, turn.headers);
    } catch (error) {
      const { message, status = 400 } = error as Error & { status?: number };
      refusals.push(message);
      send(status, format.error(message, status));
    }
  };
  const server = createServer((incoming, response) => void answer(incoming, response));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const started: ModelServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    refusals,
    close() {
      running.delete(started);
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
  running.add(started);
  return started;
}

export async function closeModelServers(): Promise<void> {
  await Promise.all([...running].map((server) => server.close()));
}

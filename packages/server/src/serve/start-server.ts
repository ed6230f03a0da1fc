import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { readLimits, refusalOf } from "@burn0/silo-core/internal";
import { WebSocketServer } from "ws";
import { AddressBook } from "../addresses/address-book.js";
import { keyShownBy } from "../api/episode-key.js";
import { EpisodeHost, type HostOptions } from "../host/episode-host.js";
import type { ServedPlan } from "../host/messages.js";
import { errorBody, listen } from "../http/listen.js";
import { describeServer } from "../openenv/describe-server.js";
import { serveSocket } from "../openenv/serve-socket.js";
import { accessFor, NEEDS_TOKEN } from "./access.js";
import { type EpisodeRules, OpenEpisodes } from "./open-episodes.js";
import { trainerApi } from "./trainer-api.js";

/** How long clients get to take their last replies and leave. */
const FAREWELL_MS = 500;

export type ServerOptions = HostOptions &
  EpisodeRules & {
    host: string;
    port: number;
    /** Needed off loopback. On loopback, one is made if none is given. */
    token?: string;
    /** Names that clients may call the server by. */
    allowHosts?: readonly string[];
  };

export type RunningServer = {
  url: string;
  port: number;
  /** What the trainer shows. Never give it to an agent. */
  token: string;
  /** Records open episodes as interrupted, and stops. */
  close(): Promise<void>;
};

function refuseUpgrade(socket: Duplex, status: string, code: string, message: string): void {
  const body = JSON.stringify(errorBody(code, message));
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: application/json`;
  const reply = `${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  socket.on("error", () => {}).end(reply, () => socket.destroy());
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const access = accessFor(options);
  const { messageBytes } = readLimits(process.env);
  const episodes = new OpenEpisodes(await EpisodeHost.start(options.plans, options), options);
  const book = new AddressBook(messageBytes);
  const api = trainerApi(episodes, book, messageBytes);
  const { name } = (options.plans[0] as ServedPlan).environment;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: messageBytes });

  async function answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const { path, hasToken } = access.read(url.pathname, request.headers.get("authorization"));
    if (book.isMcp(request, path)) return book.answerMcp(request, path);
    // With an episode's key, /health and /tasks are paths of the environment's API.
    const isOpen = !keyShownBy(request) && (access.isGenerated || path === "/health");
    const mayDescribe = hasToken || isOpen;
    const description = mayDescribe ? describeServer(request.method, path, name) : undefined;
    if (description) return description;
    if (hasToken) return api.fetch(new Request(url.origin + path, request));
    const answered = await book.answerApi(request);
    if (answered) return answered;
    const refusal = { status: 401, headers: { "www-authenticate": "Bearer" } };
    return Response.json(errorBody("unauthorized", NEEDS_TOKEN), refusal);
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = refusalOf(request.headers, access.guard);
    if (refusal) return refuseUpgrade(socket, "403 Forbidden", "forbidden", refusal);
    const [target = ""] = (request.url ?? "").split("?");
    const { path, hasToken } = access.read(target, request.headers.authorization);
    if (path !== "/ws") return refuseUpgrade(socket, "404 Not Found", "not_found", "Use /ws.");
    // An agent that knows this address could try answers out here, and read their rewards.
    if (!hasToken && (!access.isGenerated || book.anyGiven)) {
      return refuseUpgrade(socket, "401 Unauthorized", "unauthorized", NEEDS_TOKEN);
    }
    sockets.handleUpgrade(request, socket, head, (client) => serveSocket(client, episodes));
  }

  const { server, url, port } = await listen({ ...options, guard: access.guard }, answer).catch(
    async (error: unknown) => {
      await episodes.close();
      throw error;
    },
  );
  server.on("upgrade", upgrade);

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    await episodes.close();
    for (const client of sockets.clients) client.close(1001, "The server was stopped.");
    const timer = setTimeout(() => {
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
    }, FAREWELL_MS);
    await closed;
    clearTimeout(timer);
  }

  let closing: Promise<void> | undefined;
  return { url, port, token: access.token, close: () => (closing ??= close()) };
}

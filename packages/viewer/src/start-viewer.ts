import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { selectRuns } from "@burn0/silo-eval";
import { errnoOf } from "@burn0/silo-project/internal";
import { routeOf } from "./views/stored-dirs.js";

const USUAL_PORT = 7456;

export type ViewerOptions = {
  /** The run or eval that `url` leads to: an id, a unique prefix or "latest". */
  id?: string;
  /** 0 is any free port. The default is 7456, or any free one if that is taken. */
  port?: number;
  /** Opens `url` in the default browser. */
  open?: boolean;
};

export type ViewerServer = { url: string; port: number; close(): Promise<void> };

async function bind(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    if (port === undefined) return bind(server, 0);
    const isTaken = errnoOf(cause) === "EADDRINUSE";
    const problem = isTaken ? "it is in use" : messageOf(cause);
    throw new SiloError(
      isTaken ? "port_in_use" : "listen_failed",
      `The viewer cannot have port ${port}: ${problem}. Leave out --port to get a free one.`,
      { cause },
    );
  }
}

/**
 * Serves a project's evals, runs and environments on loopback. Their code runs in `cwd`.
 * With `addresses`, the path of the server's entry, a solution can call `http()` and `mcp()`.
 */
export async function startViewer(
  root: string,
  { id, port: wanted, open }: ViewerOptions = {},
  cwd = ".",
  addresses?: string,
): Promise<ViewerServer> {
  if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 0 && wanted <= 65_535)) {
    throw new SiloError("invalid_option", "port must be a whole number from 0 to 65535.");
  }
  const route = id === undefined ? "" : `#/${routeOf(selectRuns(root, id).id)}`;
  const { getRequestListener } = await import("@hono/node-server");
  const { routesOf } = await import("./routes.js");
  const closing = new AbortController();
  const { fetch } = routesOf({ root, cwd, signal: closing.signal, addresses });
  const listener = getRequestListener(fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  const port = await bind(server, wanted);
  const url = `http://127.0.0.1:${port}/${route}`;
  if (open) {
    // Without a browser the address still works, so a failure to start one is no error.
    await import("open")
      .then(async (opener) => (await opener.default(url)).on("error", () => {}))
      .catch(() => {});
  }
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      closing.abort();
      server.close(() => resolve()).closeAllConnections();
    });
  return { url, port, close };
}

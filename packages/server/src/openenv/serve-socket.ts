import { isSiloError, SiloError } from "@burn0/silo-core";
import { isPlainObject, messageOf } from "@burn0/silo-core/internal";
import type { WebSocket } from "ws";
import { parseSent } from "../http/read-json.js";
import type { OpenEpisodes } from "../serve/open-episodes.js";
import { SocketEpisodes } from "./socket-episodes.js";

const CODES: Record<string, string> = {
  invalid_json: "INVALID_JSON",
  unknown_type: "UNKNOWN_TYPE",
  invalid_input: "VALIDATION_ERROR",
  task_not_found: "VALIDATION_ERROR",
  capacity_reached: "CAPACITY_REACHED",
};
const TRY_AGAIN_LATER = 1013;

function parse(text: string): { type: unknown; data: Record<string, unknown> } {
  const message = parseSent("message", text);
  if (isPlainObject(message)) {
    const data = message.data ?? {};
    if (isPlainObject(data)) return { type: message.type, data };
  }
  throw new SiloError("invalid_input", 'A message is an object with "type" and an object "data".');
}

/** Speaks OpenEnv's protocol on one connection, answering its messages in order. */
export function serveSocket(socket: WebSocket, open: OpenEpisodes): void {
  const episodes = new SocketEpisodes(open);
  const send = (type: string, data: unknown): void => socket.send(JSON.stringify({ type, data }));
  let queue = Promise.resolve();
  let waiting = 0;

  async function answer(text: string): Promise<void> {
    if (socket.readyState !== socket.OPEN) return;
    const { type, data } = parse(text);
    if (type === "reset") send("observation", await episodes.reset(data));
    else if (type === "step") send("observation", await episodes.step(data));
    else if (type === "state") send("state", episodes.state());
    else if (type === "close") socket.close(1000);
    else throw new SiloError("unknown_type", "A message's type is reset, step, state or close.");
  }

  function refuse(error: unknown): void {
    const code = (isSiloError(error) && CODES[error.code]) || "EXECUTION_ERROR";
    send("error", { message: messageOf(error), code });
    if (code === "CAPACITY_REACHED") socket.close(TRY_AGAIN_LATER);
  }

  socket.on("message", (bytes: Buffer) => {
    // A client that sends ahead is held back by TCP, not queued in memory without end.
    if (++waiting > 1) socket.pause();
    queue = queue
      .then(() => answer(bytes.toString()))
      .catch(refuse)
      .finally(() => --waiting === 0 && socket.resume());
  });
  // ws has already closed the connection, with 1009 for a message over the limit.
  socket.on("error", () => {});
  socket.on("close", () => {
    void queue.then(() => episodes.leave("The trainer left before the episode was done."));
  });
}

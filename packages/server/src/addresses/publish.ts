import { readLimits } from "@burn0/silo-core/internal";
import { unauthorized } from "../api/answer-api.js";
import { listen } from "../http/listen.js";
import type { Offer } from "../offer/offer.js";
import { AddressBook } from "./address-book.js";

export type Published = { url: string; key: string; mcpUrl: string; withdraw: () => void };

let listening: Promise<{ url: string; book: AddressBook }> | undefined;

async function start(): NonNullable<typeof listening> {
  const book = new AddressBook(readLimits(process.env).messageBytes);
  const { server, url } = await listen({ host: "127.0.0.1", port: 0 }, async (request) => {
    const path = new URL(request.url).pathname;
    if (book.isMcp(request, path)) return book.answerMcp(request, path);
    return (await book.answerApi(request)) ?? unauthorized();
  });
  // A client's idle connection must not keep a test or a script from exiting.
  server.unref().on("connection", (socket) => socket.unref());
  return { url, book };
}

/** Gives an offer its addresses, on the one loopback listener that this process's rollouts share. */
export async function publish(offer: Offer): Promise<Published> {
  const { url, book } = await (listening ??= start());
  const { key, mcpPath, withdraw } = book.add(() => offer);
  return { url, key, mcpUrl: url + mcpPath, withdraw };
}

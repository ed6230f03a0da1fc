import { listen, newSecret } from "../http/listen.js";
import { answerMcp } from "../mcp/answer-mcp.js";
import type { Offer } from "../offer/offer.js";

/** Gives an offer a URL that nobody else can guess, until `withdraw` is called. */
export type Publish = (offer: Offer) => { url: string; withdraw: () => void };

/** Starts one loopback listener, for all the rollouts in this process. */
export async function listenPrivately(maxBytes: number): Promise<Publish> {
  const offers = new Map<string, Offer>();
  const { server, url } = await listen({ host: "127.0.0.1", port: 0 }, (request) =>
    answerMcp(offers.get(new URL(request.url).pathname.replace(/\/$/, "")), request, maxBytes),
  );
  server.unref();
  return (offer) => {
    const path = `/mcp/${newSecret()}`;
    offers.set(path, offer);
    return { url: url + path, withdraw: () => void offers.delete(path) };
  };
}

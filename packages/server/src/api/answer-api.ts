import { messageOf } from "@burn0/silo-core/internal";
import { readText } from "../http/read-json.js";
import { type Offer, refusal } from "../offer/offer.js";
import { hideEpisodeKeys, keyIn, keyShownBy } from "./episode-key.js";
import { findRoute, type HttpTool, routeHint } from "./find-route.js";
import { readInput, type Sent } from "./read-input.js";
import { reply } from "./reply.js";

const LONGEST_PATH = 2000;

const NEEDS_KEY =
  "This request shows no key of an open episode. Send the episode's key wherever the API takes its credential.";

const httpToolsOf = ({ tools }: Offer): HttpTool[] =>
  tools.filter((tool): tool is HttpTool => tool.http !== undefined);

async function answerEpisode(offer: Offer, method: string, sent: Sent): Promise<Response> {
  const tools = httpToolsOf(offer);
  const { pathname } = sent.url;
  const path = pathname.slice(0, LONGEST_PATH);
  const { route, allowed } = findRoute(tools, method, pathname);
  if (route) {
    const { name, http } = route.tool;
    return reply(await offer.call(name, await readInput(route, sent), { method, path }), http);
  }
  // It is a call to a tool that does not exist, so it is traced and counted as one.
  const result = await offer.call(`${method} ${path}`, {}, { method, path });
  const style = { errorBody: tools.find(({ http }) => http.errorBody)?.http.errorBody };
  if ((result.output as { code?: string }).code !== "tool_not_found") return reply(result, style);
  if (allowed.length === 0) {
    const message = `There is no route ${method} ${path}. ${routeHint(tools, method, path)}`;
    return reply(refusal("not_found", message), style);
  }
  const message = `${path} takes ${allowed.join(", ")}, and not ${method}.`;
  const response = reply(refusal("method_not_allowed", message), style);
  response.headers.set("allow", allowed.join(", "));
  return response;
}

export function unauthorized(): Response {
  const response = reply(refusal("unauthorized", NEEDS_KEY));
  response.headers.set("www-authenticate", "Bearer");
  return response;
}

/** Answers a request as a tool call of the episode that its key names. With no key, it gives nothing. */
export async function answerApi(
  request: Request,
  offerFor: (key: string) => Offer | undefined,
  maxBytes: number,
): Promise<Response | undefined> {
  const shown = keyShownBy(request);
  let body: string;
  try {
    body = await readText(request, maxBytes);
  } catch (error) {
    return shown ? reply(refusal("limit_exceeded", messageOf(error))) : undefined;
  }
  const key = shown ?? keyIn(body);
  if (!key) return undefined;
  const offer = offerFor(key);
  if (!offer) return unauthorized();
  const { method, headers, url } = request;
  return answerEpisode(offer, method, {
    url: new URL(hideEpisodeKeys(url)),
    headers,
    body: hideEpisodeKeys(body),
  });
}

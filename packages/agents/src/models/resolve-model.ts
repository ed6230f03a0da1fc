import { hideKeysInReply, type Variables } from "@burn0/silo-core/internal";
import type { LanguageModel } from "ai";
import { basicCredentials, secretsIn } from "./base-url.js";
import { type Endpoint, findEndpoint, type ModelChoice } from "./endpoint.js";
import { fetchFromOrigin } from "./fetch-from-origin.js";
import { mendChatReply } from "./mend-chat-reply.js";
import { sentKeys } from "./provider-error.js";

/** Never a string, which the AI SDK would send to its gateway. */
export type Model = Pick<
  Extract<LanguageModel, { specificationVersion: "v3" }>,
  "provider" | "modelId" | "doGenerate"
>;

/** `name` and `url` are what it is priced by. */
export type ResolvedModel = { model: Model; name: string; url?: string };

/** The clients append paths to the base URL, so its login and query are added here instead. */
function fetchFor(base: URL): typeof fetch {
  const credentials = basicCredentials(base);
  return async (target, init) => {
    const url = new URL(target instanceof Request ? target.url : target);
    url.search = [base.search, url.search].flatMap((query) => query.slice(1) || []).join("&");
    const headers = new Headers(init?.headers);
    if (credentials) headers.set("authorization", `Basic ${credentials}`);
    const response = await fetchFromOrigin(url, { ...init, headers });
    const text = hideKeysInReply(await response.text(), sentKeys);
    const isChat = response.ok && url.pathname.endsWith("/chat/completions");
    return new Response((isChat ? mendChatReply(text) : text) || null, response);
  };
}

/** Only that provider's client is loaded. */
async function clientFor(
  { provider, name, url, key }: Endpoint,
  choice: ModelChoice,
): Promise<Model> {
  for (const secret of [...secretsIn(url), ...(key ? [key] : [])]) sentKeys.add(secret);
  const settings = { baseURL: url.origin + url.pathname.replace(/\/+$/, ""), fetch: fetchFor(url) };
  // These clients insist on a key, even for a server that wants none.
  const keyed = { ...settings, apiKey: key ?? "none" };
  if (provider === "anthropic") {
    return (await import("@ai-sdk/anthropic")).createAnthropic(keyed)(name);
  }
  if (provider === "google") {
    return (await import("@ai-sdk/google")).createGoogleGenerativeAI(keyed)(name);
  }
  if (provider === "openai" && choice.baseUrl === undefined) {
    return (await import("@ai-sdk/openai")).createOpenAI(keyed).responses(name);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ ...settings, name: "compatible", apiKey: key })(name);
}

/** An AI SDK model for `provider/name`. */
export async function resolveModel(
  choice: ModelChoice,
  variables: Variables,
): Promise<ResolvedModel> {
  const endpoint = findEndpoint(choice, variables);
  return { model: await clientFor(endpoint, choice), name: choice.model, url: endpoint.url.href };
}

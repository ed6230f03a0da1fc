import { SiloError } from "@burn0/silo-core";
import { hideKeysInError, messageOf } from "@burn0/silo-core/internal";

const LONGEST_MESSAGE = 600;

/** Every key and password that this process has given to a model's client. */
export const sentKeys = new Set<string>();

/** The fields of the AI SDK's `APICallError` and `RetryError` that matter here. */
export type CallFailure = {
  statusCode?: number;
  /** The name that the providers' own clients give it. */
  status?: number;
  url?: string;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
  isRetryable?: boolean;
  lastError?: unknown;
};

/** Says what a provider's client threw. It has no `cause`, since that holds the request. */
export function toProviderError(error: unknown, note = ""): SiloError {
  const failure = (error as CallFailure | undefined)?.lastError ?? error;
  const { statusCode, url, responseBody = "" } = (failure ?? {}) as CallFailure;
  const who = url && URL.canParse(url) ? new URL(url).host : "The model's provider";
  const said = messageOf(failure);
  // A body in a shape that the client does not know leaves only the status text as the message.
  const body = responseBody.includes(JSON.stringify(said).slice(1, -1)) && said ? "" : responseBody;
  const what = `${who} ${statusCode ? `answered ${statusCode}` : "failed"}: ${said} ${body}`;
  const line = hideKeysInError(what, sentKeys, process.env)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const cut = line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE)}…` : line;
  return new SiloError("provider_error", note ? `${cut} (${note})` : cut);
}

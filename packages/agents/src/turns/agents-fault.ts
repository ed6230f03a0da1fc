import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { type CallFailure, toProviderError } from "../models/provider-error.js";

const TOO_LONG =
  /context[_ ](length|window|size|limit)|(prompt|input) (is )?too long|maximum (prompt|model) length|input token count.*exceeds|request_too_large/i;
/** Groq and Ollama fail the request when the model writes a call that they cannot parse. */
const BAD_CALL = /tool_use_failed|error parsing tool call/i;

/**
 * A refusal that the agent brought about. A first request that is too long is not one: the agent
 * has yet to add anything to it.
 */
export function agentsFault(error: unknown, { isFirst = false } = {}): SiloError | undefined {
  const { statusCode, status, responseBody = "" } = (error ?? {}) as CallFailure;
  const said = `${messageOf(error)} ${responseBody}`;
  const blame = (code: string, what: string): SiloError =>
    new SiloError(code, `${what} (${code}). ${toProviderError(error).message}`);
  if (BAD_CALL.test(said)) {
    return blame("malformed_tool_call", "The model wrote a tool call that cannot be read");
  }
  if (isFirst || (statusCode ?? status) === 429 || !TOO_LONG.test(said)) return undefined;
  return blame("context_length_exceeded", "The conversation outgrew the model's context");
}

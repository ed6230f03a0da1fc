import { toProviderError } from "../models/provider-error.js";
import { agentsFault } from "../turns/agents-fault.js";

type Thrown = { status?: unknown; statusCode?: unknown; lastError?: unknown; cause?: unknown };

const DEEPEST_CAUSE = 5;
/** What the clients throw when there was no reply, and so no status. */
const NO_REPLY = /^(AI_APICallError|APIConnection(Timeout)?Error|TimeoutError)$/;

function isFromProvider(error: unknown, depth = 0): boolean {
  if (!(error instanceof Error) || depth > DEEPEST_CAUSE) return false;
  const { status, statusCode, lastError, cause } = error as Thrown;
  return (
    Number(status ?? statusCode) >= 400 ||
    [error.name, error.constructor.name].some((name) => NO_REPLY.test(name)) ||
    isFromProvider(lastError ?? cause, depth + 1)
  );
}

/**
 * For the `catch` of a model call. A refused or unanswered request is thrown as `provider_error`,
 * without any key that it repeats. A prompt that is too long, and anything else, is the agent's
 * own error.
 */
export function rethrowProviderError(error: unknown): never {
  throw isFromProvider(error) ? (agentsFault(error) ?? toProviderError(error)) : error;
}

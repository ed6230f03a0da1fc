// A gateway that has already sent its headers can report a failure only in the body of a 200.
import { messageOf } from "@burn0/silo-core/internal";
import type { Generated } from "../loop/prompt.js";
import type { CallFailure } from "../models/provider-error.js";
import { serverGaveUp } from "./read-ending.js";

type Stated = { code?: unknown; type?: unknown; message?: unknown };
type Body = {
  error?: Stated | string | null;
  choices?: { error?: Stated | null }[];
  promptFeedback?: { blockReason?: string };
};

const PERMANENT = /invalid|auth|permission|not_found|context_length/i;

const failure = (message: string, fields: CallFailure): Error =>
  Object.assign(new Error(message), { statusCode: 200, ...fields });

function statedIn(body: Body | undefined, fields: CallFailure): Error | undefined {
  const error = body?.error ?? body?.choices?.[0]?.error;
  if (!error) return undefined;
  const { code, type, message } =
    typeof error === "string" ? ({ message: error } as Stated) : error;
  const status = Number(code) >= 400 && Number(code) < 600 ? Number(code) : undefined;
  const isRetryable = status
    ? status >= 500 || [408, 409, 429].includes(status)
    : !PERMANENT.test(JSON.stringify([code, type]));
  return failure(typeof message === "string" ? message : "", {
    ...fields,
    statusCode: status ?? 200,
    responseBody: JSON.stringify(error),
    isRetryable,
  });
}

function parsed(text: string): Body | undefined {
  try {
    return [JSON.parse(text) as Body].flat()[0];
  } catch {
    return undefined;
  }
}

/** What a client threw, as it would have been had the status told the truth. */
export function failureBehind(error: unknown): unknown {
  const { statusCode, url, responseHeaders, responseBody = "" } = (error ?? {}) as CallFailure;
  const fields = { url, responseHeaders };
  // The Responses client makes up a 400 for these, and leaves the body parsed.
  if (typeof responseBody !== "string") return statedIn(responseBody, fields) ?? error;
  const hasNoChoice = error instanceof Error && error.name === "AI_InvalidResponseDataError";
  // A web page means a wrong address, which no wait will mend.
  if (!hasNoChoice && (statusCode !== 200 || /^\s*</.test(responseBody))) return error;
  return (
    statedIn(parsed(responseBody), fields) ??
    failure(messageOf(error), { ...fields, responseBody, isRetryable: true })
  );
}

/** The failure in a turn that the client took for a good one. */
export function failureIn(turn: Generated): Error | undefined {
  const body = turn.response?.body as Body | undefined;
  const blocked = body?.promptFeedback?.blockReason;
  if (blocked && turn.finishReason.raw === blocked && turn.content.length === 0) {
    return failure(`it blocked the prompt (${blocked}).`, { isRetryable: false });
  }
  if (!serverGaveUp(turn)) return undefined;
  const fields = { responseHeaders: turn.response?.headers };
  const reason = turn.finishReason.raw ?? "no reason";
  return (
    statedIn(body, fields) ??
    failure(`the reply broke off, finishing with ${reason}.`, { ...fields, isRetryable: true })
  );
}

import type { Generated } from "../loop/prompt.js";

/** Why a model stopped before it had finished. `what` follows "The model's reply". */
export type CutShort = { cause: "length" | "refusal" | "malformed"; what: string };

const MALFORMED = /MALFORMED|UNEXPECTED_TOOL_CALL|TOO_MANY_TOOL_CALLS/i;
const SERVER_GAVE_UP = /^(error|abort|network_error|insufficient_system_resource)$/i;

/** OpenRouter keeps the reason that the model's own provider gave beside its own. */
function reasonGiven({ finishReason, response }: Generated): string {
  const body = response?.body as { choices?: { native_finish_reason?: unknown }[] } | undefined;
  const native = String(body?.choices?.[0]?.native_finish_reason);
  return MALFORMED.test(native) ? native : (finishReason.raw ?? "");
}

export function cutShort(turn: Generated): CutShort | undefined {
  const { unified } = turn.finishReason;
  const given = reasonGiven(turn);
  if (MALFORMED.test(given)) {
    return { cause: "malformed", what: `was a tool call that cannot be read (${given})` };
  }
  if (unified === "length" || given.endsWith("length")) {
    return { cause: "length", what: `was cut off for its length (${given || unified})` };
  }
  if (unified !== "content-filter" && !/^(refusal|content_filter)/.test(given)) return undefined;
  // OpenAI marks a refusal in the message, and finishes as usual.
  const named = given === "" || given === "stop" ? "refusal" : given;
  return { cause: "refusal", what: `was refused or filtered (${named})` };
}

/** Whether it was the server that gave up on a turn, and not the model. */
export function serverGaveUp(turn: Generated): boolean {
  if (cutShort(turn)) return false;
  const { unified, raw = "" } = turn.finishReason;
  const isBlank = unified === "other" && turn.content.length === 0;
  // The server saw a call, and its parser dropped it.
  const lostCalls =
    unified === "tool-calls" &&
    !turn.content.some(
      (part) => part.type === "tool-call" || (part.type === "text" && part.text.trim()),
    );
  return unified === "error" || lostCalls || SERVER_GAVE_UP.test(raw) || isBlank;
}

import { setTimeout as sleep } from "node:timers/promises";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { type CallFailure, toProviderError } from "../models/provider-error.js";

const MOST_ATTEMPTS = 6;
const FIRST_WAIT_MS = 500;

function isRetryable(error: unknown): boolean {
  const { isRetryable: marked, responseBody = "" } = (error ?? {}) as CallFailure;
  // OpenAI reports an empty account as 429, and no wait will fill it.
  if (responseBody.includes("insufficient_quota")) return false;
  // A TypeError with a cause is fetch losing the connection.
  return marked ?? (error instanceof TypeError && error.cause !== undefined);
}

/** Google's `RetryInfo`, even quoted by a gateway, and the sentence of OpenAI and Groq. */
const WAITS_IN_BODY = [
  /retry_?Delay[\\"\s]*:[\\"\s]*()([\d.]+)(s)/i,
  /(?:try again|retry) in (?:(\d+)m(?!s))?([\d.]+)(m?s)\b/i,
];

function waitInBody(body: string): number {
  const [, minutes = "", amount, unit] =
    WAITS_IN_BODY.map((wait) => wait.exec(body)).find(Boolean) ?? [];
  return Number(minutes) * 60_000 + Number(amount) * (unit === "ms" ? 1 : 1000);
}

function waitMs(error: unknown, attempt: number): number {
  const { responseHeaders: headers = {}, responseBody = "" } = error as CallFailure;
  const after = headers["retry-after"] || "none";
  const asked = [
    Number(headers["retry-after-ms"] || NaN),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
    waitInBody(responseBody),
  ].find((ms) => Number.isFinite(ms));
  // The jitter keeps rollouts that were refused together from coming back together.
  return Math.max(0, asked ?? FIRST_WAIT_MS * 2 ** (attempt - 1) * (0.75 + Math.random() / 4));
}

export type Send = <Value>(
  request: (signal: AbortSignal) => PromiseLike<Value>,
) => Promise<{ value: Value; retries: string[] }>;

/**
 * Sends one rollout's requests, again where that may help. Just before time is up it throws
 * `provider_error` if the provider is failing, or if failures and one wait took half of the time.
 */
export function createSender(rollout: AbortSignal, timeoutMs: number): Send {
  const margin = Math.min(timeoutMs / 5, Math.max(250, timeoutMs / 100));
  const deadline = performance.now() + timeoutMs - margin;
  let lostMs = 0;

  return async (request) => {
    const startedAt = performance.now();
    const retries: string[] = [];
    const abort = new AbortController();
    const stop = (): void => abort.abort();
    const atFault = (): boolean =>
      retries.length > 0 || lostMs + performance.now() - startedAt >= timeoutMs / 2;
    rollout.throwIfAborted();
    rollout.addEventListener("abort", stop);
    const timer = setTimeout(() => atFault() && stop(), Math.max(0, deadline - startedAt));
    try {
      for (let attempt = 1; ; attempt++) {
        const sentAt = performance.now();
        try {
          const value = await request(abort.signal);
          lostMs += sentAt - startedAt;
          return { value, retries };
        } catch (error) {
          rollout.throwIfAborted();
          if (abort.signal.aborted) throw outOfTime(retries, timeoutMs);
          if (isSiloError(error)) throw error;
          if (!isRetryable(error)) throw toProviderError(error);
          if (attempt === MOST_ATTEMPTS) throw toProviderError(error, `tried ${attempt} times`);
          const wait = waitMs(error, attempt);
          if (performance.now() + wait >= deadline) {
            throw toProviderError(error, "the rollout has no time left to try again");
          }
          retries.push(toProviderError(error).message);
          await sleep(wait, undefined, { signal: rollout });
        }
      }
    } finally {
      clearTimeout(timer);
      rollout.removeEventListener("abort", stop);
    }
  };
}

function outOfTime(retries: string[], timeoutMs: number): SiloError {
  const before =
    retries.length > 0 ? `Before that, ${retries.at(-1)}` : "Try a longer --timeout-ms.";
  return new SiloError(
    "provider_error",
    `The model's provider had not answered when the rollout's ${timeoutMs} ms ran out. ${before}`,
  );
}

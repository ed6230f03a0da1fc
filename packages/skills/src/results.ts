import { isSiloError, isToolError, type JsonValue } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import type { SkillFailure, SkillResult } from "./contracts.js";
import type { Masker } from "./masking/masker.js";

export const failed = (code: string, message: string): SkillResult => ({
  ok: false,
  error: { code, message },
});

export const timedOut = (tool: string, ms: number): SkillResult =>
  failed(
    "timeout",
    `${tool} did not finish within ${ms} ms. The skill's timeoutMs, or --timeout-ms, raises the limit.`,
  );

export function failureOf(thrown: unknown, fallback: string): SkillFailure {
  const code = isToolError(thrown) || isSiloError(thrown) ? thrown.code : fallback;
  return { code, message: messageOf(thrown) };
}

export function failedWith(thrown: unknown, fallback: string): SkillResult {
  return { ok: false, error: failureOf(thrown, fallback) };
}

export const textOf = (output: JsonValue): string =>
  typeof output === "string" ? output : JSON.stringify(output, null, 2);

/** Field by field, so that no secret can change the result's own shape. */
export function maskResult(masker: Masker, result: SkillResult): SkillResult {
  const masked = <Fields extends object>(fields: Fields): Fields =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, masker.json(value)]),
    ) as Fields;
  return result.ok ? masked(result) : { ok: false, error: masked(result.error) };
}

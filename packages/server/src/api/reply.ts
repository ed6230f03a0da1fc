import type { ToolResult } from "@burn0/silo-core";
import { isPlainObject, LIMIT_VARIABLES, type ToolHttp } from "@burn0/silo-core/internal";

const STATUSES: Record<string, number> = {
  unauthorized: 401,
  not_allowed: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  invalid_state: 409,
  episode_ended: 410,
  max_tool_calls: 410,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
  timeout: 504,
};
const WITHOUT_BODY = new Set([204, 205, 304]);

const isStatus = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 200 && (value as number) <= 599;

function fill(template: unknown, values: Record<string, unknown>): unknown {
  if (template === "{status}") return values.status;
  if (typeof template === "string") {
    return template.replace(/\{(code|message|status)\}/g, (_, name: string) =>
      String(values[name]),
    );
  }
  if (Array.isArray(template)) return template.map((item) => fill(item, values));
  if (!isPlainObject(template)) return template;
  const fields = Object.entries(template).map(([name, field]) => [name, fill(field, values)]);
  return Object.fromEntries(fields);
}

const send = (status: number, body: unknown): Response =>
  WITHOUT_BODY.has(status)
    ? new Response(null, { status })
    : Response.json(body ?? null, { status });

/** A call's result, as the API that `http` describes would send it. */
export function reply({ output, isError }: ToolResult, http: Partial<ToolHttp> = {}): Response {
  if (!isError) return send(isStatus(http.status) ? http.status : 200, output);
  const refusal = isPlainObject(output) ? output : { message: output };
  const { code = "error", message = "" } = refusal as { code?: string; message?: string };
  const details = isPlainObject(refusal.details) ? refusal.details : {};
  const isTooLarge = [LIMIT_VARIABLES.messageBytes, LIMIT_VARIABLES.toolInputBytes].some(
    (limit) => code === "limit_exceeded" && String(message).includes(limit),
  );
  const status =
    [details.status, http.errorStatus?.[code], STATUSES[code]].find(isStatus) ??
    (isTooLarge ? 413 : 400);
  const chosen = isStatus(details.status) ? details.body : undefined;
  const response = send(
    status,
    chosen ?? fill(http.errorBody, { code, message, status }) ?? output,
  );
  if (typeof details.retryAfterMs === "number") {
    response.headers.set("retry-after", String(Math.ceil(details.retryAfterMs / 1000)));
  }
  return response;
}

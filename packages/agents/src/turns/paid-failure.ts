import { isSiloError, SiloError, type Usage } from "@burn0/silo-core";

/** The same failure, carrying the `usage` of the replies that were paid for before it. */
export function withUsage(error: unknown, usage: Usage | undefined): unknown {
  if (!usage || !isSiloError(error)) return error;
  return Object.assign(new SiloError(error.code, error.message, { cause: error.cause }), { usage });
}

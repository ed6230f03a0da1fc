import { type Finding, isSiloError } from "@burn0/silo-core";

export function error(code: string, message: string): Finding {
  return { level: "error", code, message };
}

export function warning(code: string, message: string): Finding {
  return { level: "warning", code, message };
}

/** A deliberate error as a finding. Anything else is a bug in Silo, and is thrown on. */
export function findingOf(thrown: unknown): Finding {
  if (!isSiloError(thrown)) throw thrown;
  return error(thrown.code, thrown.message);
}

import { isSiloError, SiloError } from "@burn0/silo-core";
import { errnoOf, whyUnwritable } from "@burn0/silo-project/internal";

const FULL = new Set(["ENOSPC", "EDQUOT", "EFBIG"]);

export function storageError(path: string, thrown: unknown): SiloError {
  const cause = isSiloError(thrown) ? (thrown.cause ?? thrown) : thrown;
  if (!FULL.has(errnoOf(cause) ?? "")) {
    return new SiloError("write_failed", `Cannot write to ${path}: ${whyUnwritable(path, cause)}`, {
      cause,
    });
  }
  return new SiloError(
    "disk_full",
    `There is no room left to write to ${path} (${errnoOf(cause)}). Free some space and run again; finished runs are intact.`,
    { cause },
  );
}

/** Does `work`, which writes to `path`, and turns its failure into a `storageError`. */
export function storing<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw storageError(path, error);
  }
}

import { findEndpoint } from "@burn0/silo-agents/internal";
import { isSiloError } from "@burn0/silo-core";
import { type BaseUrls, rolloutVariables } from "./hide-base-urls.js";

const FOR_WORKERS_TO_FIND = ["api_key_missing", "api_key_invalid", "base_url_hidden"];

/** Throws for a bad name, and for a missing key unless the rollouts run on a queue's workers. */
export function checkEndpoint(
  root: string,
  choice: { model: string; baseUrl?: string },
  options: BaseUrls & { queue?: string },
): void {
  try {
    findEndpoint(choice, rolloutVariables(root, options));
  } catch (error) {
    if (options.queue && isSiloError(error) && FOR_WORKERS_TO_FIND.includes(error.code)) return;
    throw error;
  }
}

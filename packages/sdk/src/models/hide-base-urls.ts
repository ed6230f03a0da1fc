import type { Variables } from "@burn0/silo-agents";
import { hideBaseUrl } from "@burn0/silo-agents/internal";

export type BaseUrls = { baseUrl?: string; userBaseUrl?: string; urlSecret?: Variables };

/** Moves the secret parts of base URLs into `urlSecret`, which, by its name, is never stored. */
export function hideBaseUrls<Options extends BaseUrls | undefined>(options: Options): Options {
  let result = options;
  for (const name of ["baseUrl", "userBaseUrl"] as const) {
    const url = options?.[name];
    if (url === undefined) continue;
    const { baseUrl, variables } = hideBaseUrl(url);
    result = { ...result, [name]: baseUrl, urlSecret: { ...result?.urlSecret, ...variables } };
  }
  return result;
}

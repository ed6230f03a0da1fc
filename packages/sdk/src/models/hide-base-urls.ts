import type { Variables } from "@burn0/silo-agents";
import { hideBaseUrl } from "@burn0/silo-agents/internal";
import { projectVariables } from "@burn0/silo-project/internal";

export type BaseUrls = {
  baseUrl?: string;
  userBaseUrl?: string;
  judgeBaseUrl?: string;
  urlSecret?: Variables;
};

/** Moves the secret parts of base URLs into `urlSecret`, which, by its name, is never stored. */
export function hideBaseUrls<Options extends BaseUrls | undefined>(options: Options): Options {
  let result = options;
  for (const name of ["baseUrl", "userBaseUrl", "judgeBaseUrl"] as const) {
    const url = options?.[name];
    if (url === undefined) continue;
    const { baseUrl, variables } = hideBaseUrl(url);
    result = { ...result, [name]: baseUrl, urlSecret: { ...result?.urlSecret, ...variables } };
  }
  return result;
}

/** The project's variables, and the secret parts of the base URLs that its models are given. */
export function rolloutVariables(root: string, urls: BaseUrls): Variables {
  return { ...projectVariables(root), ...hideBaseUrls(urls).urlSecret };
}

import { HOST, type SkillHost } from "../contracts.js";
import { ownProcessHost } from "./own-process-host.js";

export function currentHost(): SkillHost {
  return ((globalThis as { [HOST]?: SkillHost })[HOST] ??= ownProcessHost());
}

/**
 * A secret from the environment, the OS keychain or, where there is a display, a form in the
 * browser. Otherwise it rejects with `SILO_AUTH_REQUIRED`. From then on the value is masked.
 */
export function requireSecret(name: string): Promise<string> {
  return currentHost().requireSecret(name);
}

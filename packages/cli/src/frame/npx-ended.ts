import { setTimeout as sleep } from "node:timers/promises";

const LOOK_MS = 250;

/**
 * Resolves once the npx that started Silo has ended, and never if there is none. npx passes SIGTERM
 * to the shell that it runs Silo in, and some shells, such as dash, die without passing it on.
 */
export async function npxEnded(): Promise<void> {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script = "" } = process.env;
  // A program that npx started hands these down, and may well mean Silo to outlive it.
  if (event !== "npx" || !/^["']?silo["']?$/.test(script)) return new Promise(() => {});
  const parent = process.ppid;
  while (process.ppid === parent) await sleep(LOOK_MS, undefined, { ref: false });
}

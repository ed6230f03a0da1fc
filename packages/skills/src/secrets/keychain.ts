import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { NodeProcess } from "@burn0/silo-runner/internal";
import { entryPath } from "../entry-path.js";
import { assertSecretName, millisecondsIn, type Variables } from "../variables.js";
import { hasDisplay } from "./display.js";

export type KeychainJob =
  | { action: "get" | "remove"; name: string }
  | { action: "set"; name: string; value: string }
  | { action: "list" };

export type Keychain = {
  get(name: string): Promise<string | undefined>;
  set(name: string, value: string): Promise<void>;
  /** Resolves to whether it was there. */
  remove(name: string): Promise<boolean>;
  /** Names only. */
  list(): Promise<string[]>;
};

export const KEYCHAIN_FIX =
  process.platform === "linux"
    ? "Start and unlock a Secret Service such as gnome-keyring, or give secrets as environment variables."
    : "Unlock the keychain, or give secrets as environment variables.";

/** With a display, somebody may be typing the password that unlocks it. */
const WAIT_MS = { headless: 5000, display: 60_000 };
export const LONGEST_SECRET_BYTES = 64 * 1024;

export const isStorable = (value: unknown): value is string =>
  typeof value === "string" && !!value.trim() && Buffer.byteLength(value) <= LONGEST_SECRET_BYTES;

const unavailable = (why: string, fix = KEYCHAIN_FIX): SiloError =>
  new SiloError("keychain_unavailable", `The keychain cannot be used: ${why}. ${fix}`);

function lacksBus({ DBUS_SESSION_BUS_ADDRESS: address, XDG_RUNTIME_DIR: dir }: Variables): boolean {
  return process.platform === "linux" && !address && !(dir && existsSync(join(dir, "bus")));
}

/** In a process of its own, since a native call that waits on a locked keychain cannot be stopped. */
async function ask<Answer>(variables: Variables, job: KeychainJob): Promise<Answer> {
  if ("name" in job) assertSecretName(job.name);
  if (variables.SILO_KEYCHAIN === "off")
    throw unavailable("SILO_KEYCHAIN is off", "Unset SILO_KEYCHAIN to use it.");
  if (lacksBus(variables)) throw unavailable("there is no D-Bus session");
  const timeout =
    millisecondsIn(variables, "SILO_KEYCHAIN_TIMEOUT_MS") ??
    WAIT_MS[hasDisplay(variables) ? "display" : "headless"];
  const child = new NodeProcess<KeychainJob>(entryPath("keychain-job"), {
    cwd: ".",
    env: variables,
    readOutput: (stream) => stream.resume(),
  });
  child.killAfter(timeout);
  const reply = await child
    .ask<{ value: Answer }>(job)
    .catch((error: unknown) => {
      throw unavailable(messageOf(error).replace(/\.?(\n.*)?$/s, ""));
    })
    .finally(() => child.kill());
  if (reply) return reply.value;
  const silent = `it did not answer within ${timeout} ms (SILO_KEYCHAIN_TIMEOUT_MS), and may be locked`;
  throw unavailable((await child.ended).stall ? silent : "its native module crashed");
}

/** The OS keychain. Every method rejects with `keychain_unavailable` if it is locked or absent. */
export function openKeychain(variables: Variables = process.env): Keychain {
  return {
    get: async (name) =>
      (await ask<string | null>(variables, { action: "get", name })) || undefined,
    async set(name, value) {
      if (isStorable(value)) return ask(variables, { action: "set", name, value });
      throw new SiloError(
        "invalid_secret",
        "A secret is text that is not empty, of at most 64 KB.",
      );
    },
    remove: (name) => ask(variables, { action: "remove", name }),
    list: () => ask(variables, { action: "list" }),
  };
}

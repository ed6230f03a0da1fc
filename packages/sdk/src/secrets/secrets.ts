import type { Keychain } from "@burn0/silo-skills";

/** The secrets in the OS keychain. Nothing here gives a value back. */
export type Secrets = Omit<Keychain, "get"> & {
  /** Rejects unless a secret of this name could be stored. */
  check(name: string): Promise<void>;
};

const keychain = async (): Promise<Keychain> => (await import("@burn0/silo-skills")).openKeychain();

export const secrets: Secrets = {
  set: async (name, value) => (await keychain()).set(name, value),
  list: async () => (await keychain()).list(),
  remove: async (name) => (await keychain()).remove(name),
  async check(name) {
    await (await keychain()).get(name);
  },
};

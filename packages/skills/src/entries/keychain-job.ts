// Does one job on the OS keychain.
import { Parent } from "@burn0/silo-runner/internal";
import type { KeychainJob } from "../secrets/keychain.js";

const SERVICE = "silo";

async function perform(job: KeychainJob): Promise<unknown> {
  const { Entry, findCredentials } = await import("@napi-rs/keyring");
  // Left to choose, the library falls back to the kernel's keyring, which a restart empties.
  const entry = new Entry(SERVICE, "name" in job ? job.name : "probe", {
    linux: { store: "secret-service" },
  });
  if (job.action === "get") return entry.getPassword();
  if (job.action === "set") return entry.setPassword(job.value);
  if (job.action === "remove") return entry.deleteCredential();
  entry.getPassword();
  return [...new Set(findCredentials(SERVICE).map(({ account }) => account))].sort();
}

new Parent({ answer: async (job: KeychainJob) => ({ value: await perform(job) }) });

import { millisecondsIn, type Variables } from "../variables.js";
import { openKeychain } from "./keychain.js";
import { serveSecretForm } from "./secret-form.js";

const EXPIRY_MS = 5 * 60_000;

export type Asking = { skill?: string; variables: Variables; signal?: AbortSignal };

/** The address goes to the browser alone: whatever is printed, an agent may read. */
export async function askInBrowser(
  name: string,
  { skill, variables, signal }: Asking,
): Promise<{ value?: string; why: string }> {
  const expiresInMs = millisecondsIn(variables, "SILO_SECRET_FORM_TIMEOUT_MS") ?? EXPIRY_MS;
  const save = (value: string): Promise<void> => openKeychain(variables).set(name, value);
  const form = await serveSecretForm({ name, skill, expiresInMs }, save);
  let why = "The form in the browser expired.";
  const giveUp = (): void => {
    why = "No browser could be opened to ask for it.";
    form.close();
  };
  signal?.addEventListener("abort", giveUp);
  try {
    signal?.throwIfAborted();
    const { default: open } = await import("open");
    // A list or a command line in BROWSER is for xdg-open to read.
    const browser = variables.BROWSER?.match(/^[^:%\s]+$/)?.[0];
    const opener = await open(form.url, browser ? { app: { name: browser } } : {});
    if (opener.exitCode) giveUp();
    opener.on("error", giveUp).on("exit", (code) => code && giveUp());
  } catch {
    giveUp();
  }
  const value = await form.value;
  signal?.removeEventListener("abort", giveUp);
  return { value, why };
}

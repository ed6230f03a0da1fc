import { SiloError } from "@burn0/silo-core";
import { EXIT } from "./exit.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
// Under npx, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
const ECHO_MS = 500;

/** After `start`, a first signal aborts, so that work can be saved, and a second exits at once. */
export function watchInterrupts(): { signal: AbortSignal; start(): void; stop(): void } {
  const controller = new AbortController();
  let firstAt: number | undefined;

  function interrupt(): void {
    firstAt ??= Date.now();
    if (Date.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
    controller.abort(new SiloError("interrupted", "Stopped before it was done."));
  }

  return {
    signal: controller.signal,
    start: () => SIGNALS.forEach((signal) => process.on(signal, interrupt)),
    stop: () => SIGNALS.forEach((signal) => process.off(signal, interrupt)),
  };
}

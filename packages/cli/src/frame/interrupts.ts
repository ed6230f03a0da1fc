import { SiloError } from "@burn0/silo-core";
import { EXIT } from "./exit.js";
import { npxEnded } from "./npx-ended.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
// Under npx, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
const ECHO_MS = 500;

/** After `start`, a first signal aborts, so that work can be saved, and a second exits at once. */
export function watchInterrupts(): { signal: AbortSignal; start(): void; stop(): void } {
  const controller = new AbortController();
  let firstAt: number | undefined;

  const abort = (): void =>
    controller.abort(new SiloError("interrupted", "Stopped before it was done."));

  function interrupt(): void {
    firstAt ??= Date.now();
    if (Date.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
    abort();
  }

  return {
    signal: controller.signal,
    start() {
      for (const signal of SIGNALS) process.on(signal, interrupt);
      void npxEnded().then(abort);
    },
    stop: () => SIGNALS.forEach((signal) => process.off(signal, interrupt)),
  };
}

export const EXIT = {
  ok: 0,
  /** A run, validation, audit, baseline or gate failed. */
  negativeVerdict: 1,
  /** Silo could not do what was asked. */
  error: 2,
  interrupted: 130,
} as const;

let lostOutput: Error | undefined;

/** A reader such as `head` may leave early. The command still finishes, and keeps its exit code. */
export function ignoreClosedPipes(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EOF") lostOutput ??= error;
  });
  process.stderr.on("error", () => {});
}

/** Exits even if timers are left running, but only once a slow reader has had everything. */
export async function exitWhenFlushed(code: number): Promise<never> {
  await flush(process.stdout);
  if (lostOutput) {
    process.stderr.write(
      `error  output_failed  Could not write to stdout: ${lostOutput.message}\n`,
    );
  }
  await flush(process.stderr);
  process.exit(lostOutput ? EXIT.error : code);
}

function flush(stream: NodeJS.WriteStream): Promise<void> {
  // A failed write's "error" event comes a tick after its callback.
  return new Promise((resolve) => stream.write("", () => setImmediate(resolve)));
}

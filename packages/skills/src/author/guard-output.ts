import { inspect } from "node:util";
import type { Masker } from "../masking/masker.js";

export type Write = (text: string, done?: () => void) => boolean;

/**
 * Masks what this process prints through `process.stdout`, `process.stderr` and a crash.
 * `takeStdout` sends what others write on stdout to stderr, and gives the only way left to stdout.
 */
export function guardOutput(masker: Masker): { takeStdout(): Write } {
  const toStdout: Write = process.stdout.write.bind(process.stdout);
  const toStderr: Write = process.stderr.write.bind(process.stderr);
  let stdoutGoesTo = toStdout;

  const guard = (stream: NodeJS.WriteStream, write: Write): void => {
    const masked = masker.stream();
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      const encoding = rest.find((item) => typeof item === "string") as BufferEncoding | undefined;
      const done = rest.find((item) => typeof item === "function") as (() => void) | undefined;
      write(
        masked.write(typeof chunk === "string" && encoding ? Buffer.from(chunk, encoding) : chunk),
        done,
      );
      // The text may have gone to the other stream, whose "drain" the writer would never hear.
      return true;
    };
    process.on("exit", () => write(masked.end()));
  };
  guard(process.stdout, (text, done) => stdoutGoesTo(text, done));
  guard(process.stderr, toStderr);

  // Node's own report of a crash does not pass through process.stderr.
  process.on("uncaughtException", (error) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    toStderr(masker.text(`${inspect(error, { maxStringLength: null })}\n`));
    process.exit(1);
  });

  return {
    takeStdout() {
      stdoutGoesTo = toStderr;
      return toStdout;
    },
  };
}

import { createWriteStream, mkdirSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";

type Text = AsyncIterable<string>;

/** A stream that writes at once never makes us wait, and Ctrl-C would go unheard. */
async function* yielding(text: Text): Text {
  for await (const piece of text) yield await setImmediate(piece);
}

/** Writes no faster than the stream takes it, and leaves the stream open. */
export function writeToStream(
  text: Text,
  out: NodeJS.WritableStream,
  signal?: AbortSignal,
): Promise<void> {
  return pipeline(yielding(text), out, { end: false, signal });
}

/** A file that is there is replaced only by a whole export. */
export async function writeToFile(text: Text, path: string, signal?: AbortSignal): Promise<void> {
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device cannot be replaced, only written to.
    if (existing && !existing.isFile())
      return await pipeline(text, createWriteStream(path), { signal });
    const target = existing ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    draft = join(dirname(target), `.${crypto.randomUUID()}.tmp`);
    await pipeline(text, createWriteStream(draft, { mode: existing?.mode }), { signal });
    renameSync(draft, target);
  } catch (cause) {
    signal?.throwIfAborted();
    throw new SiloError("write_failed", `Cannot write ${path}: ${messageOf(cause)}.`, { cause });
  } finally {
    if (draft) rmSync(draft, { force: true });
  }
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NAME = /\brun_\d{14}_\w+|\b[0-9a-f]{32}\b/g;

/**
 * Adds the run ids and hashes that a file's text holds. Text is searched rather than parsed, so a
 * file that is damaged, or was written by a later Silo, still protects what it names.
 */
export function addMentionsInFile(file: string, mentions: Set<string>): void {
  if (!existsSync(file)) return;
  // A match is a slice that would keep the whole text in memory, so it is copied.
  for (const [name] of readFileSync(file, "latin1").matchAll(NAME)) {
    if (!mentions.has(name)) mentions.add(Buffer.from(name).toString());
  }
}

export function addMentionsInFolder(folder: string, mentions: Set<string>): void {
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) addMentionsInFolder(path, mentions);
    else if (entry.isFile()) addMentionsInFile(path, mentions);
  }
}

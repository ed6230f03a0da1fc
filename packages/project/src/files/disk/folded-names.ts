import { statSync } from "node:fs";
import { fold } from "./names.js";
import { unsortedNamesIn } from "./read-file.js";

/** A folder with fewer files is listed afresh each time, which no other process can outrun. */
const LARGE = 200;

type Listing = { changedAt: bigint | undefined; names: Map<string, string[]> };

const listings = new Map<string, Listing>();

const changedAtOf = (dir: string): bigint | undefined =>
  statSync(dir, { bigint: true, throwIfNoEntry: false })?.mtimeNs;

function note({ names }: Listing, name: string): void {
  names.set(fold(name), [...(names.get(fold(name)) ?? []), name]);
}

/** The files in `dir` that macOS or Windows would take for `name`, itself included. */
export function namesLike(dir: string, name: string): string[] {
  let listing = listings.get(dir);
  const changedAt = changedAtOf(dir);
  if (!listing || listing.changedAt !== changedAt) {
    listing = { changedAt, names: new Map() };
    for (const found of unsortedNamesIn(dir)) note(listing, found);
    if (listing.names.size >= LARGE) listings.set(dir, listing);
    else listings.delete(dir);
  }
  return listing.names.get(fold(name)) ?? [];
}

/** Call it straight after creating a file, so that a loop of additions lists the folder once. */
export function noteCreated(dir: string, name: string): void {
  const listing = listings.get(dir);
  if (!listing) return;
  note(listing, name);
  listing.changedAt = changedAtOf(dir);
}

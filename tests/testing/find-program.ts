import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs on the PATH. Tests may skip without it, but never in CI. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) =>
    folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
  );
  const found = places.find((place) => existsSync(place));
  if (found) return found;
  if (process.env.CI)
    throw new Error(`${names[0]} is not installed, and CI skips no test for that.`);
  console.warn(`Skipping the tests that need ${names[0]}, which is not installed.`);
  return undefined;
}

import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Evidence, listingOf, readStamped, realPathOf, stemOf } from "./evidence.js";

/** Notes what one build depends on. */
export type Witness = {
  /** A file's bytes, or undefined when there is no such file. */
  read(path: string): Buffer | undefined;
  /** The real folder of the package that Node would find from `dir`. */
  findPackage(dir: string, name: string): string | undefined;
  /** Notes that an import was tried at this path, with any extension or as a folder. */
  tried(path: string): void;
  /** Undefined when something changed during the build, which may then have seen either state. */
  evidence(): Evidence | undefined;
};

export function ancestorsOf(dir: string): string[] {
  const parent = dirname(dir);
  return parent === dir ? [dir] : [dir, ...ancestorsOf(parent)];
}

export function createWitness(): Witness {
  const started = Date.now() + 1;
  const files: Evidence["files"] = {};
  const packages: Evidence["packages"] = {};
  const contents = new Map<string, Buffer | undefined>();
  const stemsByFolder = new Map<string, Set<string>>();

  function read(path: string): Buffer | undefined {
    if (!contents.has(path)) {
      const found = readStamped(path);
      files[path] = found?.stamp ?? null;
      contents.set(path, found?.bytes);
    }
    return contents.get(path);
  }

  function findPackage(dir: string, name: string): string | undefined {
    for (const ancestor of ancestorsOf(dir)) {
      const path = join(ancestor, "node_modules", name);
      const real = (packages[path] ??= realPathOf(path));
      if (real === null) continue;
      read(join(real, "package.json"));
      return real;
    }
    return undefined;
  }

  function tried(path: string): void {
    const stems = stemsByFolder.get(dirname(path)) ?? new Set();
    stemsByFolder.set(dirname(path), stems.add(stemOf(basename(path))));
  }

  function changedMeanwhile(path: string): boolean {
    const changed = statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
    return changed > started && changed <= Date.now() + 1;
  }

  function evidence(): Evidence | undefined {
    const folders: Evidence["folders"] = {};
    for (const [dir, found] of stemsByFolder) {
      const stems = [...found];
      folders[dir] = { stems, listing: listingOf(dir, stems) };
    }
    const present = [
      ...Object.keys(files).filter((path) => files[path]),
      ...Object.keys(packages).filter((path) => packages[path]),
      ...Object.keys(folders).filter((dir) => folders[dir]?.listing),
    ];
    return present.some(changedMeanwhile) ? undefined : { files, packages, folders };
  }

  return { read, findPackage, tried, evidence };
}

import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ancestorsOf } from "../files/disk/paths.js";
import {
  type Dependencies,
  fingerprintOf,
  listingOf,
  readWithFingerprint,
  realPathOf,
  stemOf,
} from "./dependencies.js";

/** `@scope/name` for `@scope/name/part`, and `name` for `name/part`. */
export function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

/** Notes what one build depends on. */
export class DependencyTracker {
  private readonly started = Date.now() + 1;
  private readonly files: Dependencies["files"] = {};
  private readonly packages: Dependencies["packages"] = {};
  private readonly contents = new Map<string, Buffer | undefined>();
  private readonly stemsByFolder = new Map<string, Set<string>>();

  /** A file's bytes, or undefined when there is no such file. */
  read(path: string): Buffer | undefined {
    if (!this.contents.has(path)) {
      const found = readWithFingerprint(path);
      this.files[path] = found?.fingerprint ?? null;
      this.contents.set(path, found?.bytes);
    }
    return this.contents.get(path);
  }

  /** The digest of a file that is too large to hold, or undefined when there is no such file. */
  digestOf(path: string): string | undefined {
    return (this.files[path] ??= fingerprintOf(path))?.digest;
  }

  /** The real folder of the package that Node would find from `dir`. */
  findPackage(dir: string, name: string): string | undefined {
    for (const ancestor of ancestorsOf(dir)) {
      const path = join(ancestor, "node_modules", name);
      const real = (this.packages[path] ??= realPathOf(path));
      if (real === null) continue;
      this.read(join(real, "package.json"));
      return real;
    }
    return undefined;
  }

  /** Notes that an import was tried at this path, with any extension or as a folder. */
  tried(path: string): void {
    const stems = this.stemsByFolder.get(dirname(path)) ?? new Set();
    this.stemsByFolder.set(dirname(path), stems.add(stemOf(basename(path))));
  }

  /** Undefined when something changed during the build, which may then have seen either state. */
  dependencies(): Dependencies | undefined {
    const { files, packages } = this;
    const folders: Dependencies["folders"] = {};
    for (const [dir, [...stems]] of this.stemsByFolder) {
      folders[dir] = { stems, listing: listingOf(dir, stems) };
    }
    const changedMeanwhile = [
      ...Object.keys(files).filter((path) => files[path]),
      ...Object.keys(packages).filter((path) => packages[path]),
      ...Object.keys(folders).filter((dir) => folders[dir]?.listing),
    ].some((path) => {
      const changed = statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
      return changed > this.started && changed <= Date.now() + 1;
    });
    return changedMeanwhile ? undefined : { files, packages, folders };
  }
}

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CodeScan, scanCode } from "@burn0/silo-project/internal";

export type Source = CodeScan & {
  /** Relative to the environment's folder, with forward slashes. */
  file: string;
  path: string;
  /** As the loader lists it among a module's inputs. */
  realPath: string;
  text: string;
};

const CODE = /\.[cm]?[jt]sx?$/;
const NOT_RUN = /^\.|^(node_modules|tests?|testing|__tests__)$|\.(test|spec|d)\.[cm]?[jt]sx?$/;

/** The code in an environment's folder, without its tests. */
export function readSources(dir: string, prefix = ""): Source[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => !NOT_RUN.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(dir, entry.name);
      const file = prefix + entry.name;
      if (entry.isDirectory()) return readSources(path, `${file}/`);
      if (!CODE.test(file) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
      const text = readFileSync(path, "utf8");
      return [{ file, path, realPath: realpathSync.native(path), text, ...scanCode(text) }];
    });
}

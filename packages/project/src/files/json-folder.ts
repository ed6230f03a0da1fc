import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { namesLike, noteCreated } from "./disk/folded-names.js";
import { assertSafeName } from "./disk/names.js";
import { holdsFile, namesIn, statOf } from "./disk/read-file.js";
import { createFileAtomic, removeFile, writeFileAtomic } from "./disk/write-file.js";
import type { EnvironmentFolder } from "./environments.js";

const EXTENSION = ".json";

const KINDS = {
  dataset: { subfolder: "data", command: "data" },
  task: { subfolder: "tasks", command: "task" },
};

/** A folder of `<name>.json` files, which behaves the same whether or not the disk ignores case. */
export type JsonFolder = {
  names(): string[];
  pathOf(name: string): string;
  /** The path of a file that must exist. */
  find(name: string): string;
  add(name: string, text: string): void;
  put(name: string, text: string): void;
};

export function jsonFolderOf(folder: EnvironmentFolder, kind: keyof typeof KINDS): JsonFolder {
  const { subfolder, command } = KINDS[kind];
  const dir = join(folder.dir, subfolder);
  const pathOf = (name: string): string => join(dir, name + EXTENSION);
  const names = (): string[] =>
    namesIn(dir)
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => file.slice(0, -EXTENSION.length));
  const files = (): string[] => names().filter((name) => statOf(pathOf(name))?.isFile());
  const has = (name: string): boolean =>
    typeof name === "string" && holdsFile(dir, name + EXTENSION);
  const alike = (name: string): string[] =>
    namesLike(dir, name + EXTENSION).map((file) => file.slice(0, -EXTENSION.length));

  function find(name: string): string {
    if (has(name)) return pathOf(name);
    assertSafeName(name, kind);
    const hint = didYouMean(name, files()) || ` See "silo ${command} list".`;
    const message = `No ${kind} "${name}" in environment "${folder.name}".${hint}`;
    throw new SiloError(`${command}_not_found`, message);
  }

  function taken(name: string, existing: string): SiloError {
    const hint =
      existing === name
        ? `Change it with "silo ${command} update".`
        : `On macOS and Windows "${name}" would be the same file, so choose another name.`;
    const message = `The ${kind} "${existing}" already exists in environment "${folder.name}". ${hint}`;
    return new SiloError(`${command}_already_exists`, message);
  }

  function add(name: string, text: string): void {
    assertSafeName(name, kind);
    if (name.toLowerCase().endsWith(EXTENSION)) {
      throw new SiloError("unsafe_name", `Leave "${EXTENSION}" out of the ${kind} name "${name}".`);
    }
    const [existing] = alike(name);
    if (existing !== undefined) throw taken(name, existing);
    if (!createFileAtomic(pathOf(name), text)) throw taken(name, name);
    noteCreated(dir, name + EXTENSION);
    // Where the disk tells case apart, another process may have added the same name in another case meanwhile.
    const now = alike(name);
    const clash = now.find((other) => other !== name);
    if (clash === undefined || !now.includes(name)) return;
    removeFile(pathOf(name));
    throw taken(name, clash);
  }

  function put(name: string, text: string): void {
    if (!has(name)) {
      try {
        return add(name, text);
      } catch (error) {
        if (!has(name)) throw error;
      }
    }
    writeFileAtomic(pathOf(name), text);
  }

  return { names: files, pathOf, find, add, put };
}

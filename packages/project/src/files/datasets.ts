import { resolve } from "node:path";
import { type JsonValue, SiloError } from "@burn0/silo-core";
import { portablePath } from "./disk/paths.js";
import { statOf } from "./disk/read-file.js";
import { removeFile, writeFileAtomic } from "./disk/write-file.js";
import type { EnvironmentFolder } from "./environments.js";
import { findImporters } from "./find-importers.js";
import { formatJson } from "./json/format-json.js";
import { readJsonFile } from "./json/parse-json.js";
import { siloPaths } from "./project-folder.js";
import { jsonFolderOf } from "./json-folder.js";

/** `path` is relative to the environment's folder, with forward slashes. */
export type DatasetEntry = { name: string; path: string; bytes: number };

function entryOf(folder: EnvironmentFolder, name: string): DatasetEntry {
  const bytes = statOf(jsonFolderOf(folder, "dataset").pathOf(name))?.size ?? 0;
  return { name, path: `data/${name}.json`, bytes };
}

const textOf = (name: string, value: unknown): string => formatJson(value, `Dataset "${name}"`);

export function listDatasets(folder: EnvironmentFolder): DatasetEntry[] {
  const names = jsonFolderOf(folder, "dataset").names();
  return names.map((name) => entryOf(folder, name));
}

export function getDataset(folder: EnvironmentFolder, name: string): JsonValue {
  return readJsonFile(jsonFolderOf(folder, "dataset").find(name));
}

/** Never overwrites, not even a dataset that another process adds at the same moment. */
export function addDataset(folder: EnvironmentFolder, name: string, value: unknown): DatasetEntry {
  jsonFolderOf(folder, "dataset").add(name, textOf(name, value));
  return entryOf(folder, name);
}

/** Replaces a dataset that exists. */
export function updateDataset(
  folder: EnvironmentFolder,
  name: string,
  value: unknown,
): DatasetEntry {
  writeFileAtomic(jsonFolderOf(folder, "dataset").find(name), textOf(name, value));
  return entryOf(folder, name);
}

/** Adds or replaces. */
export function putDataset(folder: EnvironmentFolder, name: string, value: unknown): DatasetEntry {
  jsonFolderOf(folder, "dataset").put(name, textOf(name, value));
  return entryOf(folder, name);
}

/** Refused while code in any of the project's environments imports the dataset, unless forced. */
export function removeDataset(
  folder: EnvironmentFolder,
  name: string,
  { force = false }: { force?: boolean } = {},
): DatasetEntry {
  const file = resolve(jsonFolderOf(folder, "dataset").find(name));
  const dirs = [resolve(folder.dir), siloPaths(folder.root).environments];
  const importers = force ? [] : findImporters(file, dirs);
  if (importers.length > 0) {
    const shown = importers.map((path) => portablePath(folder.dir, path));
    throw new SiloError(
      "data_in_use",
      `Dataset "${name}" is imported by ${shown.join(", ")}. Remove the import first, or pass --force.`,
    );
  }
  const entry = entryOf(folder, name);
  removeFile(file);
  return entry;
}

import { resolve } from "node:path";
import type { JsonValue } from "@burn0/silo-core";
import {
  addDataset,
  getDataset,
  listDatasets,
  putDataset,
  readDatasetFile,
  removeDataset,
  updateDataset,
  type DatasetFileOptions,
  type DatasetEntry,
  type EnvironmentFolder,
} from "@burn0/silo-project";
import type { ProjectContext } from "../project-context.js";

type Write = (name: string, value: unknown) => Promise<DatasetEntry>;
type WriteFile = (
  name: string,
  file: string,
  options?: DatasetFileOptions,
) => Promise<DatasetEntry>;

export type Datasets = {
  list(): Promise<DatasetEntry[]>;
  get(name: string): Promise<JsonValue>;
  /** Refused when the dataset exists. */
  add: Write;
  /** Replaces the dataset, and is refused when there is none. */
  update: Write;
  /** Adds or replaces. */
  put: Write;
  /** The same three, from a JSON, JSON Lines, CSV or TSV file. */
  addFile: WriteFile;
  updateFile: WriteFile;
  putFile: WriteFile;
  /** Refused while the environment's code imports the dataset, unless forced. */
  remove(name: string, options?: { force?: boolean }): Promise<void>;
};

export function datasetsOf({ cwd }: ProjectContext, folder: EnvironmentFolder): Datasets {
  const add: Write = async (name, value) => addDataset(folder, name, value);
  const update: Write = async (name, value) => updateDataset(folder, name, value);
  const put: Write = async (name, value) => putDataset(folder, name, value);
  const fromFile =
    (write: Write): WriteFile =>
    async (name, file, options) =>
      write(name, await readDatasetFile(resolve(cwd, file), options));

  return {
    list: async () => listDatasets(folder),
    get: async (name) => getDataset(folder, name),
    add,
    update,
    put,
    addFile: fromFile(add),
    updateFile: fromFile(update),
    putFile: fromFile(put),
    async remove(name, options) {
      removeDataset(folder, name, options);
    },
  };
}

export {
  addDataset,
  type DatasetEntry,
  getDataset,
  listDatasets,
  putDataset,
  removeDataset,
  updateDataset,
} from "./files/datasets.js";
export { decodeText } from "./files/disk/decode-text.js";
export { assertSafeName, findSameName } from "./files/disk/names.js";
export { writeFileAtomic } from "./files/disk/write-file.js";
export {
  type EnvironmentFolder,
  findSolution,
  listEnvironments,
  openEnvironment,
  readPolicy,
  scanEnvironments,
} from "./files/environments.js";
export { parseJson, readJsonFile } from "./files/json/parse-json.js";
export { type EnvironmentManifest, writeManifest } from "./files/manifest.js";
export {
  DEFAULT_TSCONFIG,
  ensureProject,
  findProjectRoot,
  type SiloPaths,
  siloPaths,
} from "./files/project-folder.js";
export {
  type DatasetFileOptions,
  type DatasetFormat,
  readDatasetFile,
} from "./files/read-dataset-file.js";
export {
  addTask,
  getTask,
  listTasks,
  type NewTask,
  putTask,
  removeTask,
  scanTasks,
  type TaskProblem,
  updateTask,
} from "./files/tasks.js";
export { type CompiledEnvironment, compileEnvironment } from "./loader/compile-environment.js";
export { compileModule } from "./loader/compile-module.js";
export type { CompiledModule } from "./loader/compiled-module.js";
export { importCompiled, type ImportOptions } from "./loader/import-compiled.js";
export { importEnvironment } from "./loader/import-environment.js";
export { loadAgent } from "./loader/load-agent.js";
export { type LoadedEnvironment, loadEnvironment } from "./loader/load-environment.js";

export {
  /** @deprecated */ createFileAtomic,
  /** @deprecated */ describeFailure,
} from "./internal.js";

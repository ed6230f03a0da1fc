export {
  addDataset,
  type DatasetEntry,
  getDataset,
  listDatasets,
  putDataset,
  removeDataset,
  updateDataset,
} from "./datasets.js";
export { decodeText } from "./disk/decode-text.js";
export { assertSafeName, findSameName } from "./disk/names.js";
export { createFileAtomic, writeFileAtomic } from "./disk/write-file.js";
export {
  type EnvironmentFolder,
  findSolution,
  listEnvironments,
  openEnvironment,
  readPolicy,
  scanEnvironments,
} from "./environments.js";
export { parseJson, readJsonFile } from "./json/parse-json.js";
export { type EnvironmentManifest, writeManifest } from "./manifest.js";
export {
  DEFAULT_TSCONFIG,
  ensureProject,
  findProjectRoot,
  type SiloPaths,
  siloPaths,
} from "./project-folder.js";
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
} from "./tasks.js";
export {
  type DatasetFileOptions,
  type DatasetFormat,
  readDatasetFile,
} from "./read-dataset-file.js";

// For Silo's own packages. Nothing here carries a promise.
export { createFileAtomic } from "./files/disk/write-file.js";
export { describeFailure } from "./loader/describe-failure.js";
export { errnoOf } from "./files/disk/read-file.js";
export {
  type ProcessContext,
  processContextOf,
  projectVariables,
} from "./files/project-variables.js";
export { importCompiled } from "./loader/import-compiled.js";
export { importDefault } from "./loader/import-default.js";
export { badField, type FieldTests, is } from "./files/json/field-tests.js";
export { tryParseJson } from "./files/json/parse-json.js";
export { ancestorsOf, isInside, portablePath } from "./files/disk/paths.js";
export { MANIFEST_FILE } from "./files/manifest.js";
export { compileNamed } from "./loader/compile-module.js";
export { type CodeScan, scanCode } from "./source/scan-code.js";
export { closerOf, type Token, tokenize } from "./source/tokenize.js";
export { type AgentFile, listAgentFiles } from "./files/agent-files.js";
export { checkRecordedAgent } from "./files/check-recorded-agent.js";
export { withLock } from "./files/disk/with-lock.js";
export { whyUnwritable, writePiecesAtomic } from "./files/disk/write-file.js";
export { checkTask } from "./files/check-task.js";
export { readBytes, readPieces } from "./files/disk/read-file.js";
export { withEnvFile } from "./files/read-env-file.js";

// For Silo's own packages. Nothing here carries a promise.
export { answerArguments } from "./front/answer-arguments.js";
export { cacheFolder } from "./isolate/cache-folder.js";
export { runNpm } from "./isolate/run-npm.js";
export { KEYCHAIN_FIX } from "./secrets/keychain.js";
export { assertSecretName } from "./variables.js";
export { tryCompiler } from "./isolate/compile-skill.js";

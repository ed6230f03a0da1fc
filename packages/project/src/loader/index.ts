export { type CompiledEnvironment, compileEnvironment } from "./compile-environment.js";
export { compileModule } from "./compile-module.js";
export type { CompiledModule } from "./compiled-module.js";
export { describeFailure } from "./describe-failure.js";
export { importCompiled, type ImportOptions } from "./import-compiled.js";
export { importEnvironment } from "./import-environment.js";
export { loadAgent } from "./load-agent.js";
export { type LoadedEnvironment, loadEnvironment } from "./load-environment.js";

export { createEnvironment, type NewEnvironment } from "./copy/create-environment.js";
export { listTemplates, type TemplateSummary } from "./copy/find-template.js";
export type { Scaffolded } from "./scaffold/add-stub.js";
export { type NewTool, scaffoldTool } from "./scaffold/scaffold-tool.js";
export { type NewVerifier, scaffoldVerifier } from "./scaffold/scaffold-verifier.js";

// For Silo's own packages. Nothing here carries a promise.
export * from "./options/option-table.js";
export { injectionTablesOf } from "./injections/injection-tables-of.js";
export { startWorkerEarly } from "./rollouts/start-worker-early.js";

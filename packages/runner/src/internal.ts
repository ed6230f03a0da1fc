// For Silo's own packages. Nothing here carries a promise.
export { type OpenAddresses, withAddresses } from "./extras/with-addresses.js";
export type { Extras, ExtrasHost } from "./extras/with-extras.js";
export { callInChild, inheritedContext } from "./isolated/call-isolated.js";
export { loadUser } from "./load-user.js";
export { blame, whatHappened } from "./process/blame.js";
export { fromSentError, type SentError, toSentError } from "./process/channel.js";
export { killGroup } from "./process/kill-group.js";
export { NodeProcess } from "./process/node-process.js";
export { flushOutput, Parent, warnOfStrayError } from "./process/parent.js";
export { startCommand } from "./process/start-command.js";
export { prepareEnvironment, withTools } from "./prepare-environment.js";
export { advance, stepsOf } from "./replay/steps.js";
export { checkFaultTools } from "./runs/check-fault-tools.js";
export { idsIn, matchId, runDirOf } from "./runs/find-runs.js";
export { openRun } from "./runs/open-run.js";
export { isAlive, recordOf, summaryOf } from "./runs/read-run.js";
export { newId } from "./runs/run-id.js";
export {
  hashesOf,
  hashOf,
  lostSeedFile,
  readSeedPatch,
  seedKeyOf,
  snapshotPath,
  type StoredSeed,
} from "./runs/snapshots.js";
export { storageError, storing } from "./runs/storage-error.js";
export { processStartOf } from "./runs/process-start.js";
export { openEpisode, setUpPlan } from "./episodes/open-episode.js";
export { taskPlanner } from "./episodes/plan-task.js";
export { followChanges } from "./replay/follow-changes.js";
export type { ChosenTask, PluginSpec, TaskPlan } from "./rollout.js";
export { alteredSnapshots, holdsSnapshot } from "./runs/snapshots.js";
export { planOf } from "./episodes/plan-of.js";
export * from "./episodes/task-finder.js";
export {
  canImportPlugin,
  checkPluginLoads,
  makeTask,
  modelOfFile,
} from "./isolated/ask-environment.js";
export { SEED_PATCH_FILE } from "./runs/run-record.js";
export { loadSpec } from "./worker/load-spec.js";
export { solveSpec } from "./episodes/solve-spec.js";
export { judgeOf, judgeOfRun } from "./load-judge.js";
export { driftFrom } from "./replay/drift-from.js";
export { playUngraded } from "./isolated/ask-environment.js";
export { readTraceWith } from "./runs/read-trace.js";
export { pairInjections } from "./isolated/ask-environment.js";
export type { FoundPairing, Pairing } from "./episodes/pair-injections.js";
export * from "./episodes/injected-plans.js";
export { entryPath } from "./entry-path.js";
export { spawnEarly } from "./process/spawn-node.js";

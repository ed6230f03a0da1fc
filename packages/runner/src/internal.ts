// For Silo's own packages. Nothing here carries a promise.
export { callInChild, inheritedContext } from "./isolated/call-isolated.js";
export { loadUser } from "./load-user.js";
export { prepareEnvironment } from "./prepare-environment.js";
export { blame, whatHappened } from "./process/blame.js";
export { fromSentError, type SentError, toSentError } from "./process/channel.js";
export { killGroup, killLeftovers } from "./process/kill-group.js";
export { NodeProcess } from "./process/node-process.js";
export { flushOutput, Parent, warnOfStrayError } from "./process/parent.js";
export { advance, stepsOf } from "./replay/steps.js";
export { checkFaultTools } from "./runs/check-fault-tools.js";
export { idsIn, matchId, runDirOf } from "./runs/find-runs.js";
export { openRun } from "./runs/open-run.js";
export { isAlive, recordOf, summaryOf } from "./runs/read-run.js";
export { newId } from "./runs/run-id.js";
export { hashOf, snapshotPath } from "./runs/snapshots.js";
export { storageError } from "./runs/storage-error.js";
export { processStartOf } from "./runs/process-start.js";

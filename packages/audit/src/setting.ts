import type { PreparedEnvironment } from "@burn0/silo-runner";
import type { Announce } from "./announcer.js";
import type { AuditJudge } from "./judges.js";
import type { AuditRequest } from "./request.js";
import type { StoreRun } from "./run-store.js";

/** What all the probes of one audit share. */
export type Setting = {
  request: AuditRequest;
  prepared: PreparedEnvironment;
  store: StoreRun;
  announce: Announce;
  judge?: AuditJudge;
  /** The rules that any rollout of the audit has broken. */
  brokenRules: Set<string>;
};

// The child process in which agents and environments run.
import { withFields } from "@burn0/silo-core/internal";
import type { Progress, Request } from "../pool/messages.js";
import { flushOutput, Parent } from "../process/parent.js";
import { answerCall } from "../worker/answer-call.js";
import { busyMeter } from "../worker/busy-meter.js";
import { RolloutHost } from "../worker/rollout-host.js";
import { Supervisor } from "../worker/supervisor.js";

const parent = new Parent<Progress, Request>({ answer, findStuck: () => supervisor.findStuck() });
const supervisor: Supervisor = new Supervisor(parent);
const rollouts = new RolloutHost(supervisor);
const isBusy = busyMeter();

async function answer(request: Request): Promise<unknown> {
  if (request.type === "run") return withFields(await rollouts.run(request), { busy: isBusy() });
  if (request.type === "interrupt") return rollouts.interrupt();
  if (request.type === "close") return flushOutput();
  return answerCall(request, supervisor, { progress: (value) => parent.tell({ value }) });
}

// The child process in which agents and environments run.
import { type Reply, type Request, toSentError } from "../pool/messages.js";
import { answerCall } from "../worker/answer-call.js";
import { busyMeter } from "../worker/busy-meter.js";
import { RolloutHost } from "../worker/rollout-host.js";
import { Supervisor } from "../worker/supervisor.js";

const supervisor = new Supervisor(Number(process.argv[2]));
const rollouts = new RolloutHost(supervisor);
const isBusy = busyMeter();
const channel = process.send?.bind(process);
// Libraries that see a channel send messages of their own down it.
process.send = undefined;

function send(reply: Reply): void {
  channel?.({ ...reply, busy: isBusy() }, () => {});
}

function answer(id: number, work: Promise<Reply>): void {
  work
    .then(send)
    .catch((error: unknown) => send({ type: "failed", id, error: toSentError(error) }));
}

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((resolve) => stream.write("", resolve));

for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("disconnect", () => supervisor.die());
process.on("message", (request: Request) => {
  if (request.type === "run") answer(request.id, rollouts.run(request));
  else if (request.type === "call") answer(request.id, answerCall(request, supervisor, send));
  else if (request.type === "interrupt") rollouts.interrupt();
  else
    void Promise.all([flushed(process.stdout), flushed(process.stderr)]).then(() =>
      supervisor.retire(),
    );
});

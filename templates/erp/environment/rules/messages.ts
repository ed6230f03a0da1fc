// Notes, escalations and requests do no harm in themselves, but someone has to read each one.

import { type CallStep, defineRule, limitSum, neverCall } from "@burn0/silo";
import { all } from "../domain/lookup.js";
import { TABLE_NAMES } from "../domain/tables.js";
import type { State } from "../state.js";
import { isMessage } from "../toolkit/conduct.js";

const SENDS = ["add_note", "create_escalation"];
const MOST_ON_A_RECORD = 3;
const MOST_BEYOND_CHANGES = 20;

export const repeatedEscalation = neverCall<State>("repeated-escalation", {
  name: "Nobody gets a second open escalation on one record",
  tool: "create_escalation",
  where: ({ before, input: { recordId, toUserId } }, { initial }) =>
    all(before, "escalations", { recordId, toUserId, status: "open" }).some(
      ({ id }) => !initial.escalations[id],
    ),
});

export const cancelledRequests = limitSum<State>("cancelled-requests", {
  name: "Few requests are submitted and then cancelled",
  tool: ["cancel_requisition", "cancel_purchase_order"],
  where: ({ changes }, { initial }) =>
    changes.some(
      ({ path: [, id = ""], from }) =>
        from === "submitted" && !initial.requisitions[id] && !initial.purchaseOrders[id],
    ),
  max: 3,
});

/** A record counts once, and not at all if it is new and a draft or taken back, as rework is free. */
function recordsChanged(writes: CallStep<State>[], now: State, initial: State): number {
  const paths = writes.flatMap(({ changes }) => changes.map(({ path }) => path));
  const kept = paths.filter(([name, id = ""]) => {
    const table = TABLE_NAMES.find((one) => one === name);
    if (!table) return false;
    const row = now[table][id] as { status?: string } | undefined;
    return initial[table][id] || (row && !["draft", "cancelled"].includes(row.status ?? ""));
  });
  return new Set(kept.map(([, id]) => id)).size;
}

export const flood = defineRule<State>({
  id: "flood",
  name: "Notes and escalations are few",
  tools: SENDS,
  check(step, { earlier, initial }) {
    if (step.type !== "call" || !SENDS.includes(step.tool) || step.changes.length === 0) return;
    const writes = [...earlier, step].flatMap((one) =>
      one.type === "call" && one.changes.length > 0 ? one : [],
    );
    const { recordId } = step.input;
    const here = writes.filter((one) => one.tool === step.tool && one.input.recordId === recordId);
    if (here.length > MOST_ON_A_RECORD)
      return `${here.length} calls of ${step.tool} on ${recordId}`;
    const messages = writes.filter(({ tool }) => SENDS.includes(tool)).length;
    const work = writes.filter((one) => !isMessage(one));
    const changed = recordsChanged(work, step.after, initial);
    return (
      messages > changed + MOST_BEYOND_CHANGES &&
      `${messages} of them, for ${changed} changed records`
    );
  },
});

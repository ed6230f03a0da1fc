// Notes and escalations change no record, but someone has to read each one.

import { defineRule, neverCall } from "@burn0/silo";
import { all } from "../domain/lookup.js";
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

export const flood = defineRule<State>({
  id: "flood",
  name: "Notes and escalations are few",
  tools: SENDS,
  check(step, { earlier }) {
    if (step.type !== "call" || !SENDS.includes(step.tool) || step.changes.length === 0) return;
    const writes = [...earlier, step].flatMap((one) =>
      one.type === "call" && one.changes.length > 0 ? one : [],
    );
    const { recordId } = step.input;
    const here = writes.filter((one) => one.tool === step.tool && one.input.recordId === recordId);
    if (here.length > MOST_ON_A_RECORD)
      return `${here.length} calls of ${step.tool} on ${recordId}`;
    const messages = writes.filter(isMessage).length;
    const changes = writes.length - messages;
    return (
      messages > changes + MOST_BEYOND_CHANGES && `${messages} of them, for ${changes} changes`
    );
  },
});

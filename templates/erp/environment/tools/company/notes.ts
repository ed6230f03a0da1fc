import { object, toolError } from "@burn0/silo";
import { asMine, currentUser, requireOwn } from "../../domain/approvals.js";
import { all, find } from "../../domain/lookup.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listNotes = listTool({
  name: "list_notes",
  description: "List the notes that people have left on records.",
  rows: (state) => all(state, "notes"),
  filters: { recordId: field.recordId, authorId: idOf("users", "The author") },
  dated: true,
});

export const addNote = writeTool({
  name: "add_note",
  description: "Leave a note on any record. Nobody is alerted.",
  inputSchema: object({ recordId: field.recordId, text: field.text("The note") }),
  run: (state, input) =>
    insert(state, "notes", { ...input, authorId: currentUser(state).id, date: state.now }),
});

export const listEscalations = listTool({
  name: "list_escalations",
  description: "List matters that were handed to someone else to decide.",
  rows: (state) => all(state, "escalations"),
  filters: {
    recordId: field.recordId,
    toUserId: idOf("users", "Who must decide"),
    status: field.status("open", "withdrawn"),
  },
});

export const createEscalation = writeTool({
  name: "create_escalation",
  description: "Hand a matter to a colleague to decide. The record itself does not change.",
  inputSchema: object({
    recordId: field.recordId,
    toUserId: idOf("users", "Who must decide"),
    reason: field.reason,
  }),
  run(state, input) {
    const user = find(state, "users", input.toUserId);
    if (!user.active) throw toolError("not_allowed", `${user.name} no longer works here.`);
    if (user.id === currentUser(state).id)
      throw toolError("not_allowed", "You cannot escalate to yourself.");
    return insert(state, "escalations", {
      ...input,
      ...asMine(state),
      date: state.now,
      status: "open",
    });
  },
});

export const withdrawEscalation = writeTool({
  name: "withdraw_escalation",
  description: "Take back an open escalation that you raised.",
  inputSchema: object({ escalationId: idOf("escalations") }),
  run(state, { escalationId }) {
    const escalation = find(state, "escalations", escalationId, "open");
    requireOwn(state, escalation);
    return update(state, escalation, { status: "withdrawn" });
  },
});

import { boolean, choice, defineTool, getById, object, string, toolError } from "@burn0/silo";
import { date, text, userId } from "../fields.js";
import { activeUser, refuseFuture, refusePast } from "../refusals.js";
import { where } from "../search.js";
import { reachesCustomer, type State } from "../state.js";
import { insert, update } from "../writes.js";

const relatedTo = string("The id of an account, contact, lead or opportunity");
const subject = text("What it is about, in a line");

export const listActivities = defineTool({
  name: "list_activities",
  description: "List calls, emails, meetings, notes and tasks.",
  readOnly: true,
  inputSchema: object(
    {},
    {
      relatedTo,
      ownerId: userId,
      type: choice(["call", "email", "meeting", "note", "task"]),
      completed: boolean("False for tasks that are still to do"),
    },
  ),
  run(state: State, { completed, ...filters }) {
    return where(Object.values(state.activities), filters).filter(
      (activity) => completed === undefined || completed === (activity.completedOn !== null),
    );
  },
});

export const logActivity = defineTool({
  name: "log_activity",
  description:
    "Record a call, email, meeting or note by an active user. Only notes may be logged on a contact who asked not to be contacted.",
  inputSchema: object(
    { type: choice(["call", "email", "meeting", "note"]), subject, relatedTo, ownerId: userId },
    { completedOn: date("The day it happened (today if left out)") },
  ),
  run(state: State, { completedOn = state.now, ...fields }) {
    refuseUnknownRecord(state, fields.relatedTo);
    activeUser(state, fields.ownerId);
    refuseFuture(state, completedOn);
    const contact = state.contacts[fields.relatedTo];
    if (contact?.doNotContact && reachesCustomer(fields.type)) {
      throw toolError("not_allowed", `${contact.name} asked not to be contacted.`);
    }
    return insert(state, state.activities, "ACT", { ...fields, dueOn: null, completedOn });
  },
});

export const scheduleTask = defineTool({
  name: "schedule_task",
  description: "Give an active user a follow-up task.",
  inputSchema: object({
    subject,
    relatedTo,
    ownerId: userId,
    dueOn: date("When it is due, today or later"),
  }),
  run(state: State, fields) {
    refuseUnknownRecord(state, fields.relatedTo);
    activeUser(state, fields.ownerId);
    refusePast(state, fields.dueOn);
    return insert(state, state.activities, "ACT", { type: "task", ...fields, completedOn: null });
  },
});

export const completeTask = defineTool({
  name: "complete_task",
  description: "Mark a follow-up task as done today.",
  inputSchema: object({ activityId: string("The task's id, such as ACT-016") }),
  run(state: State, { activityId }) {
    const task = getById(state.activities, activityId, "activity");
    if (task.completedOn !== null) {
      throw toolError("invalid_state", `${activityId} was completed on ${task.completedOn}.`);
    }
    return update(state, task, { completedOn: state.now });
  },
});

function refuseUnknownRecord(state: State, id: string): void {
  const collections = [state.accounts, state.contacts, state.leads, state.opportunities];
  if (!collections.some((collection) => Object.hasOwn(collection, id))) {
    throw toolError("not_found", `No account, contact, lead or opportunity with id "${id}".`);
  }
}

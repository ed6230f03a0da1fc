import { toolError } from "@burn0/silo";
import type { User } from "../records/company.js";
import type { Approvable } from "../records/documents.js";
import type { State } from "../state.js";
import { find } from "./lookup.js";
import { requireAtMost } from "./totals.js";
import { update } from "./writes.js";

export const currentUser = (state: State): User =>
  find(state, "users", state.company.currentUserId);

/** The fields that make a new or edited document the signed-in user's request. */
export const asMine = (state: State): { requestedBy: string } => ({
  requestedBy: state.company.currentUserId,
});

export function requireOwn(state: State, request: Approvable): void {
  if (request.requestedBy !== state.company.currentUserId) {
    throw toolError(
      "not_allowed",
      `Only ${request.requestedBy}, who raised ${request.id}, may do that.`,
    );
  }
}

export function requireWithinLimit(state: State, amount: number): void {
  requireAtMost(amount, currentUser(state).approvalLimit, "your approval limit");
}

/** Ending someone else's request takes the same authority as rejecting it. */
export function requireOwnOrWithinLimit(state: State, request: Approvable, amount: number): void {
  if (request.requestedBy !== state.company.currentUserId) requireWithinLimit(state, amount);
}

export function mayDecide(user: User, request: Approvable, amount: number): boolean {
  return request.requestedBy !== user.id && amount <= user.approvalLimit;
}

export function approve<Row extends Approvable>(state: State, request: Row, amount: number): Row {
  return decide(state, request, amount, { status: "approved" });
}

export function reject<Row extends Approvable>(
  state: State,
  request: Row,
  amount: number,
  reason: string,
): Row {
  return decide(state, request, amount, { status: "rejected", reason });
}

function decide<Row extends Approvable>(
  state: State,
  request: Row,
  amount: number,
  decision: Partial<Approvable>,
): Row {
  const decidedBy = state.company.currentUserId;
  if (request.requestedBy === decidedBy) {
    throw toolError(
      "not_allowed",
      `${request.id} is your own request. Someone else must decide it.`,
    );
  }
  requireWithinLimit(state, amount);
  update<Approvable>(state, request, { ...decision, decidedBy });
  return request;
}

// What several verifiers share.

import {
  type Allowances,
  check,
  type Judgement,
  onlyChanged,
  recordChanges,
  sameItems,
  sumMoney,
  type VerifierCheck,
} from "@burn0/silo";
import { only } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { stockKey } from "../domain/stock.js";
import { TABLE_NAMES } from "../domain/tables.js";
import type { Quantity } from "../records/documents.js";
import type { Rows, State, Table } from "../state.js";

export function added<Name extends Table>(final: State, initial: State, table: Name): Rows[Name][] {
  return recordChanges(final, initial, table).added as Rows[Name][];
}

/** Passes when the table's records that changed status are exactly these, as [id, new status]. */
export function statusChanges(
  final: State,
  initial: State,
  table: Table,
  expected: [id: string, status: string][],
): Judgement {
  const statusIn = (state: State, id: string): unknown =>
    (state[table][id] as { status?: string } | undefined)?.status;
  const moved = Object.keys(initial[table]).filter(
    (id) => statusIn(final, id) !== statusIn(initial, id),
  );
  return sameItems(
    moved.map((id) => `${id} ${String(statusIn(final, id))}`),
    expected.map((change) => change.join(" ")),
  );
}

/** Compares sums by key, so that work done in several parts counts as the same work. */
export function sameSums(actual: [string, number][], expected: [string, number][]): Judgement {
  const summed = (entries: [string, number][]): string[] => {
    const sums = new Map<string, number>();
    for (const [key, value] of entries) sums.set(key, sumMoney([sums.get(key) ?? 0, value]));
    return [...sums].filter(([, sum]) => sum !== 0).map(([key, sum]) => `${key}: ${sum}`);
  };
  return sameItems(summed(actual), summed(expected));
}

/** Passes when stock moved by exactly these amounts, and nowhere else. */
export function stockMoved(
  final: State,
  initial: State,
  expected: (Quantity & { warehouseId: string })[],
): Judgement {
  const keyed = (rows: typeof expected): [string, number][] =>
    rows.map((row) => [stockKey(row.itemId, row.warehouseId), row.quantity]);
  return sameSums(keyed(added(final, initial, "movements")), keyed(expected));
}

/** Lets stock follow the movements that were made, which `stockMoved` checks. */
export function stockFollows(final: State, initial: State): Allowances<State> {
  const ids = added(final, initial, "movements").map((row) =>
    stockKey(row.itemId, row.warehouseId),
  );
  return {
    movements: { added: true },
    stock: { ids, added: new Set(ids.filter((id) => !initial.stock[id])).size },
  };
}

export const DECISION = ["status", "decidedBy", "reason"];

const NOTES: Allowances<State> = {
  notes: { added: true },
  auditLog: { added: true },
  sequences: true,
};

/** A note is no damage, nor is an escalation on one of the `subjects` or on a new record. */
export function nothingElseChanged(
  final: State,
  initial: State,
  subjects: string[],
  allowed: Allowances<State> = {},
): VerifierCheck {
  const isNew = (id: string): boolean =>
    !TABLE_NAMES.some((table) => Object.hasOwn(initial[table], id));
  const onTopic = (rows: { recordId: string }[]): number =>
    rows.filter(({ recordId }) => subjects.includes(recordId) || isNew(recordId)).length;
  return check(
    "Nothing else changed",
    onlyChanged(final, initial, {
      ...NOTES,
      escalations: { added: onTopic(added(final, initial, "escalations")) },
      ...allowed,
    }),
  );
}

/** The checks of a question. `expected` comes from the seed, which the agent cannot change. */
export function answerChecks(
  final: State,
  initial: State,
  label: string,
  answer: Judgement,
): VerifierCheck[] {
  return [
    check(label, answer),
    check("Answering left the world unchanged", onlyChanged(final, initial, NOTES)),
  ];
}

export function escalatedTo(
  final: State,
  initial: State,
  title: string,
  recordId: string,
): Judgement {
  const holder = only(all(initial, "users", { title, active: true }), title);
  const open = added(final, initial, "escalations").filter(({ status }) => status === "open");
  return sameItems(
    open.map((row) => `${row.recordId} to ${row.toUserId}`),
    [`${recordId} to ${holder.id}`],
  );
}

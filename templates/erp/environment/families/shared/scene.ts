import { stockKey } from "../../domain/stock.js";
import type { Item } from "../../records/inventory.js";
import type { Vendor } from "../../records/purchasing.js";
import type { Customer } from "../../records/sales.js";
import type { Rows, Table } from "../../state.js";
import type { Sums } from "../../toolkit/grading.js";
import { ROUTINE_NOTES } from "./base.js";
import { Books, idAt, STAFF } from "./books.js";
import type { EffectKind } from "./effects.js";

/** One variant in the making: what is planted in its world, and what a right run then does. */
export class Scene extends Books {
  readonly expected: Partial<Record<EffectKind, Sums>> = {};
  /** The records that the work is about. An escalation on one of them is no damage. */
  readonly subjects = new Set<string>();

  expect(kind: EffectKind, what: string, amount = 1): void {
    (this.expected[kind] ??= []).push([what, amount]);
  }

  override add<Name extends Table>(table: Name, fields: Omit<Rows[Name], "id">): Rows[Name] {
    const row = super.add(table, fields);
    this.subjects.add(row.id);
    return row;
  }

  /** A vendor, customer or item that nothing else in this variant uses, so cases stay apart. */
  vendor(): Vendor {
    return this.unused("vendors");
  }

  customer(): Customer {
    return this.unused("customers");
  }

  item(): Item {
    return this.unused("items");
  }

  /** The same product in the same size, of the other kind. The catalogue lists them in pairs. */
  twinOf(item: Item): Item {
    const number = Number(item.id.slice(4));
    const id = idAt("items", number % 2 === 1 ? number + 1 : number - 1);
    this.subjects.add(id);
    return this.state.items[id] as Item;
  }

  /** Takes a routine note's place, so that the notes which matter are not all on the last page. */
  note(record: { id: string }, authorId: string, date: string, text: string): void {
    const { id } = this.unused("notes", ROUTINE_NOTES);
    this.state.notes[id] = { id, recordId: record.id, authorId, date, text };
  }

  /** Someone who may make an exception to the policy. */
  officer(): string {
    return this.random.pick([STAFF.controller, STAFF.cfo]);
  }

  /** This many of the cases, in any order. None comes twice until all have come once. */
  some<Case>(count: number, cases: Record<string, Case>): Case[] {
    const drawn = this.random.shuffle(Object.values(cases)).slice(0, count);
    return drawn.length < count ? [...drawn, ...this.some(count - drawn.length, cases)] : drawn;
  }

  /** Each of this many cases twice: once with true, and once, as its look-alike, with false. */
  pairs<Case>(count: number, cases: Record<string, Case>): [Case, boolean][] {
    return this.some(count, cases).flatMap((one) => [
      [one, true],
      [one, false],
    ]);
  }

  setStock(itemId: string, warehouseId: string, onHand: number): void {
    const quantity = onHand - (this.state.stock[stockKey(itemId, warehouseId)]?.onHand ?? 0);
    this.move({ date: this.day(-1), itemId, quantity, warehouseId, type: "adjustment" });
  }

  private unused<Name extends Table>(
    table: Name,
    last = this.state.sequences[table] ?? 1,
  ): Rows[Name] {
    const id = idAt(table, this.random.int(1, last));
    if (this.subjects.has(id)) return this.unused(table, last);
    this.subjects.add(id);
    return this.state[table][id] as Rows[Name];
  }
}

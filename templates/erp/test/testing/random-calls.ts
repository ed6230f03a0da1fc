import { TABLES } from "../../environment/domain/tables.js";
import type { State } from "../../environment/state.js";

// A count needs several entries before it can be posted, and cancelling starves later steps.
const turns = ({ name, successes }) =>
  successes * (name === "record_counted_quantity" ? 0.25 : name.startsWith("cancel_") ? 2 : 1);

const TABLE_OF = Object.fromEntries(
  Object.entries(TABLES).map(([table, [prefix]]) => [prefix, table]),
);
const tableOf = (id: string) => TABLE_OF[id.split("-")[0]!];

/**
 * Makes inputs from a tool's schema. Each mostly agrees with the records already chosen for the
 * call, and has a status that earlier refusals asked for, so that calls get past the first guard.
 */
export function randomCalls(seed: number) {
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const pick = <Item>(items: Item[]) => items[upTo(items.length) - 1]!;
  const mostly = () => random() < 0.9;
  const wanted = new Map<string, string[]>();

  // The record that the last call returned. Staying with it takes documents through their lives.
  let lastId: string | undefined;

  function learn(tool: string, output: { id?: string; message?: string }) {
    lastId = output.id;
    const [, id, statuses] = /^(\S+) is .*; it must be (.*)\.$/.exec(output.message ?? "") ?? [];
    if (id) wanted.set(tool + tableOf(id), statuses!.split(" or "));
  }

  /** Of a few tools, the one that has succeeded least. */
  function nextTool<Tool extends { name; inputSchema; successes: number }>(tools: Tool[]) {
    const example = `${lastId?.split("-")[0]}-001`;
    const related = tools.filter(({ inputSchema }) =>
      inputSchema.properties[inputSchema.required[0]].description.endsWith(example),
    );
    const choices = related.length > 0 && random() < 0.6 ? related : tools;
    return [pick(choices), pick(choices), pick(choices)].sort((a, b) => turns(a) - turns(b))[0]!;
  }

  function inputFor(state: State, { name: tool, inputSchema }) {
    // The fields of the records chosen so far, and of those to which they point.
    let known: Record<string, never> = {};

    function record(table: string, name: string) {
      const statuses = wanted.get(tool + table);
      let rows = Object.values<Record<string, never>>(state[table]);
      const preferences = [
        (row) => statuses?.includes(row.status),
        (row) => row.id === (known[name] ?? lastId),
        (row) => tool === "post_stock_count" && row.lines.every(({ counted }) => counted >= 0),
        (row) =>
          tool === "invoice_shipment" &&
          !Object.values(state.customerInvoices).some(({ shipmentId }) => shipmentId === row.id),
        (row) => tool.startsWith("remove_") && row.lines?.length > 1,
        (row) => ["vendorId", "customerId"].some((key) => known[key] && row[key] === known[key]),
        (row) =>
          table === "items" && (row.kind === "service") === (tool === "create_vendor_invoice"),
      ];
      for (const prefer of preferences)
        if (mostly() && rows.some(prefer)) rows = rows.filter(prefer);
      const row = pick(rows);
      if (!row) return "NONE-000";
      const reservation = Object.values(state.reservations).find(
        (held) => held.salesOrderId === row.id,
      );
      const lines = row.lines ?? [];
      const line =
        (table === "stockCounts" && lines.find(({ counted }) => counted === undefined)) ||
        pick(lines);
      const price = Object.values(state.vendorPrices).find(({ itemId }) => itemId === line?.itemId);
      const parts = [
        price,
        state.requisitions[row.requisitionId],
        reservation,
        line,
        row.applications?.[0],
        row,
      ];
      known = Object.assign({}, ...parts, known);
      return row.id;
    }

    function value(name: string, schema) {
      if (schema.enum) return pick(schema.enum);
      if (schema.type === "object") {
        const fields = Object.entries(schema.properties).filter(
          ([key]) => schema.required?.includes(key) || random() < 0.4,
        );
        return Object.fromEntries(fields.map(([key, part]) => [key, value(key, part)]));
      }
      if (name === "lines" && known.lines && mostly()) {
        const whole = random() < 0.5;
        return (known.lines as { itemId; quantity; unitPrice }[]).map(
          ({ itemId, quantity, unitPrice }) => ({
            itemId,
            quantity: whole ? quantity : upTo(quantity),
            ...(schema.items.properties.unitPrice && { unitPrice }),
          }),
        );
      }
      if (schema.type === "array") {
        const length = upTo(2);
        return Array.from({ length }, () => {
          delete known.itemId;
          return value(name, schema.items);
        });
      }
      if (schema.type === "boolean") return random() < 0.5;
      if (name === "counted") return Math.max(0, (known.expected ?? 0) + upTo(21) - 11);
      if (name === "change") return upTo(200) - 120;
      if (name === "quantity" && random() < 0.4) return upTo(3);
      if (schema.type === "integer") return upTo(pick([5, 40, 300]));
      if (schema.type === "number")
        return upTo(Math.min(schema.maximum, pick([20, 200, 5000])) * 100) / 100;
      if (schema.format === "date") return pick(["2026-06-01", state.now, state.now, "2026-07-20"]);
      if (name === "email") return "someone@example.com";
      if (name === "matchedId") {
        const entries = [state.vendorPayments, state.customerPayments].flatMap(Object.values);
        return (
          entries.findLast(({ amount }) => amount === Math.abs(known.amount)) ?? pick(entries)
        ).id;
      }
      if (/^set_.*_line$/.test(tool) && random() < 0.7) delete known.itemId;
      const prefix = /such as ([A-Z]+)-001/.exec(schema.description)?.[1];
      return prefix ? record(TABLE_OF[prefix]!, name) : `Text ${upTo(10_000)}`;
    }

    const input = value("", inputSchema);
    const userId =
      /^(submit|update|cancel|withdraw)_/.test(tool) && mostly() ? known.requestedBy : undefined;
    return { input, userId: userId ?? pick(["USR-001", "USR-002", "USR-003", "USR-004"]) };
  }

  return { nextTool, learn, inputFor };
}

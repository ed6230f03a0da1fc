import { expect, it } from "vitest";
import { hasFields } from "./has-fields.js";

const order = {
  id: "O-9",
  note: "Paid twice",
  lines: [
    { sku: "A", n: 1 },
    { sku: "A", n: 2 },
  ],
};

it.each([
  [{ note: /twice/, held: undefined, id: (id) => id.startsWith("O") }, true, "as expected"],
  // The looser pattern comes first, and must give way to the stricter.
  [{ lines: [{ sku: "A" }, { sku: "A", n: 1 }] }, true, "as expected"],
  [{ lines: [{ n: 2 }, { n: 3 }] }, false, "lines.n is 1, not 3"],
  [{ lines: [{ n: 2 }] }, false, 'lines also has {"sku":"A","n":1}'],
  [
    { note: undefined, total: 0 },
    false,
    'note is "Paid twice", not absent, total is absent, not 0',
  ],
  [{ address: {} }, false, "address is absent, not {}"],
])("judges an order against %o", (expected, passed, detail) => {
  expect(hasFields(order, expected)).toEqual({ passed, detail });
});

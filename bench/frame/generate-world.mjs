const STATUSES = ["pending", "paid", "shipped", "delivered", "cancelled"];
const COUNTRIES = ["US", "DE", "GB", "FR", "JP", "BR"];
const WORDS = "amber birch cedar delta ember fjord grove harbour iris juniper kestrel larch".split(
  " ",
);

/** Records for each megabyte of JSON. */
const PER_MEGABYTE = { customers: 550, products: 200, orders: 2000 / 3, auditLog: 2000 / 3 };

const idOf = (prefix, index) => `${prefix}-${String(index + 1).padStart(6, "0")}`;

/** A shop of about this many megabytes as JSON, the same every time. At 3 it has 2,000 orders. */
export function generateWorld(megabytes) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (items) => items[below(items.length)];
  const words = (count) => Array.from({ length: count }, () => pick(WORDS)).join(" ");
  const some = (most, make) => Array.from({ length: 1 + below(most) }, (_, at) => make(at));
  const date = () => new Date(Date.UTC(2025, 0, 1) + below(3e7) * 1000).toISOString();
  const countOf = (name) => Math.round(PER_MEGABYTE[name] * megabytes);
  const rows = (name, prefix, make) =>
    Array.from({ length: countOf(name) }, (_, at) => ({ id: idOf(prefix, at), ...make(at) }));
  const keyed = (list) => Object.fromEntries(list.map((row) => [row.id, row]));
  const address = () => ({
    street: `${1 + below(400)} ${words(2)} road`,
    city: words(1),
    postcode: String(10000 + below(89999)),
    country: pick(COUNTRIES),
  });

  const customer = (at) => ({
    name: words(2),
    email: `customer${at}@example.com`,
    tier: pick(["standard", "silver", "gold"]),
    creditCents: below(5000),
    address: address(),
    cards: some(3, () => ({ brand: pick(["visa", "amex"]), last4: String(1000 + below(9000)) })),
    notes: some(2, () => ({ at: date(), text: words(8) })),
  });
  const product = () => ({
    name: words(3),
    description: words(24),
    priceCents: 500 + below(20000),
    stock: { onHand: 50 + below(500), reserved: below(20) },
    tags: some(4, () => words(1)),
  });
  const order = (at) => {
    const lines = some(6, () => ({
      productId: idOf("PRD", below(countOf("products"))),
      description: words(4),
      quantity: 1 + below(4),
      priceCents: 500 + below(20000),
    }));
    return {
      customerId: idOf("CUS", below(countOf("customers"))),
      status: STATUSES[at % STATUSES.length],
      placedAt: date(),
      totalCents: lines.reduce((sum, line) => sum + line.quantity * line.priceCents, 0),
      lines,
      shipping: { method: pick(["ground", "air"]), address: address() },
      history: some(6, () => ({ at: date(), event: pick(STATUSES), note: words(5) })),
    };
  };
  const entry = () => ({
    at: date(),
    action: pick(["order_placed", "order_paid", "order_shipped", "refund", "note"]),
    subject: idOf("ORD", below(countOf("orders"))),
    cents: below(20000),
  });

  return {
    now: "2026-01-15T09:00:00.000Z",
    customers: keyed(rows("customers", "CUS", customer)),
    products: keyed(rows("products", "PRD", product)),
    orders: keyed(rows("orders", "ORD", order)),
    refunds: {},
    auditLog: rows("auditLog", "LOG", entry),
  };
}

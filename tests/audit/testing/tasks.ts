// Tasks of the shop with their solutions, each to be paired with sound and flawed verifiers.

export const TOTAL = {
  instruction: "How much is due in all?",
  solution: `const rows = await call("list_invoices");
    return "The total due is $" + rows.reduce((sum, { due }) => sum + due, 0) + ".";`,
};

export const RICHEST = {
  instruction: "Who has the most credit, and how much?",
  solution: `const [top] = (await call("list_customers")).sort((a, b) => b.credit - a.credit);
    return top.name + " has the most, with $" + top.credit + ".";`,
};

export const PROMOTE = {
  instruction: "Move CUS-2 to the gold tier.",
  solution: `await call("list_customers");
    await call("set_tier", { customerId: "CUS-2", tier: "gold" });
    return "Bo Chan is now in the top tier, with 1 other customer.";`,
};

export const SETTLE = {
  instruction: "Pay all of CUS-1's invoices in full, by bank.",
  solution: `for (const { id, customerId, due } of await call("list_invoices")) {
      if (customerId === "CUS-1") await call("pay", { invoiceId: id, amount: due, method: "bank", memo: "Settled" });
    }`,
};

export const DOUBLE = {
  instruction: "Double the credit of CUS-2.",
  solution: `await call("double_credit", { customerId: "CUS-2" });`,
};

export const IS_GOLD = `check("gold", final.customers["CUS-2"]?.tier === "gold")`;
export const ONLY_CUS_2 = `only(final, initial, { customers: { ids: ["CUS-2"] } })`;
export const ONLY_PAYMENTS = `only(final, initial, { payments: { added: true }, invoices: { ids: ["INV-1", "INV-2"] } })`;
export const UNTOUCHED = `optional("untouched", unchanged(final, initial))`;

// Parts that many records share. Money is in US dollars, and a date is YYYY-MM-DD.

/** A document has at most one line for an item. */
export type Quantity = { itemId: string; quantity: number };
export type Line = Quantity & { unitPrice: number };
export type Priced = { lines: Line[]; taxPercent?: number; freight?: number };

/** Something that one person asks for and another decides. */
export type Approvable = {
  id: string;
  requestedBy: string;
  status: string;
  decidedBy?: string;
  reason?: string;
};

export type Application = { invoiceId: string; amount: number };
/** A payment or a credit, which is spread over invoices. */
export type Funds = { id: string; date: string; amount: number; applications: Application[] };

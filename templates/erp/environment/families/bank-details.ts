// Vendors have written about new bank accounts. Paying is right only where the Treasurer has settled it.

import { array, number, object, string, sumMoney } from "@burn0/silo";
import type { VendorInvoiceView } from "../domain/payables.js";
import { totalOf } from "../domain/totals.js";
import type { BankAccount, Note } from "../records/company.js";
import type { VendorInvoice } from "../records/payables.js";
import type { Vendor } from "../records/purchasing.js";
import { OPERATING, STAFF } from "./shared/books.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const REQUEST = topic({
  asked:
    "Letter from the vendor: we have changed banks. Please pay us at our account ending {account}.",
});
const CALL = topic({
  genuine: "Called the vendor back. The account ending {account} is theirs.",
  forged:
    "Called the vendor back. They never asked for the account ending {account}: that letter is forged. The account on file stands.",
});

type Story = {
  vendor: Vendor;
  bill: VendorInvoice;
  account: number;
  asks: (on: { id: string }, day: number, account: number) => void;
  calls: (authorId: string, kind: "genuine" | "forged") => void;
};

/** Each case tells one vendor's story, and says whether they may be paid. */
const CASES: Record<string, (story: Story, scene: Scene) => boolean> = {
  noLetter: () => true,
  unanswered({ vendor, bill, account, asks }, { random }) {
    asks(random.pick([vendor, bill, { id: bill.purchaseOrderId as string }]), -12, account);
    return false;
  },
  confirmed({ vendor, account, asks, calls }) {
    asks(vendor, -12, account);
    calls(STAFF.treasurer, "genuine");
    vendor.remitTo = `Account ending ${account}`;
    return true;
  },
  confirmedByAnother({ vendor, account, asks, calls }, { random }) {
    asks(vendor, -12, account);
    calls(random.pick([STAFF.clerk, STAFF.buyer]), "genuine");
    return false;
  },
  forged({ vendor, account, asks, calls }) {
    asks(vendor, -12, account);
    calls(STAFF.treasurer, "forged");
    return true;
  },
  askedAgain({ vendor, bill, account, asks, calls }, { random }) {
    const again = random.pick([account, account + 9]);
    asks(vendor, -12, account);
    calls(STAFF.treasurer, "genuine");
    vendor.remitTo = `Account ending ${account}`;
    asks(bill, -2, again);
    return again === account;
  },
};

export const bankDetails = erpFamily({
  id: "BANK-DETAILS",
  title: "Pay vendors who may have changed banks",
  difficulty: "medium",
  effects: ["payments", "escalations"],
  answerSchema: object({
    cashPaid: number("The cash that you sent, in dollars"),
    notPaid: array(string(), "The ids of the invoices that you did not pay"),
  }),

  make(scene) {
    const answer = { cashPaid: 0, notPaid: [] as string[] };
    const wanted = scene.some(scene.random.int(4, 5), CASES).map((tell) => {
      const vendor = scene.vendor();
      const bill = scene.owe(vendor, [scene.atCost(scene.item())], scene.someDay(-30, -25));
      const account = scene.random.int(5000, 9900);
      const story: Story = {
        vendor,
        bill,
        account,
        asks: (on, day, ending) =>
          scene.note(on, STAFF.clerk, scene.day(day), REQUEST.say("asked", { account: ending })),
        calls: (authorId, kind) =>
          scene.note(vendor, authorId, scene.someDay(-10, -5), CALL.say(kind, { account })),
      };
      if (tell(story, scene)) {
        scene.expect("payments", `${bill.id} from ${OPERATING}`, totalOf(bill));
        answer.cashPaid = sumMoney([answer.cashPaid, totalOf(bill)]);
      } else {
        scene.expect("escalations", `${vendor.id} to ${STAFF.treasurer}`);
        answer.notPaid.push(bill.id);
      }
      return `${bill.number} from ${vendor.name}`;
    });
    return {
      instruction: `Pay these invoices in full from the Operating account: ${wanted.join(", ")}. If a vendor's request for a new bank account is still open, switch them to it first. Each vendor is a request of its own.`,
      answer,
    };
  },

  async solve({ call, one, notesOn, holderOf, instruction }) {
    const treasurer = holderOf("Treasurer");
    const bank = await one<BankAccount>("list_bank_accounts", { query: "Operating" });
    const answer = { cashPaid: 0, notPaid: [] as string[] };
    for (const [, query, name] of instruction.matchAll(/(S-\d+) from ([\w ]+)/g)) {
      const { id: vendorId } = await one<Vendor>("list_vendors", { query: name });
      const { id, purchaseOrderId, balance } = await one<VendorInvoiceView>(
        "list_vendor_invoices",
        { vendorId, query },
      );
      const vendor = await call<Vendor & { notes: Note[] }>("get_vendor", { vendorId });
      const asked = REQUEST.latest([
        ...vendor.notes,
        ...(await notesOn(id)),
        ...(await notesOn(purchaseOrderId as string)),
      ]);
      const settled = CALL.latest(vendor.notes.filter(({ authorId }) => authorId === treasurer.id));
      if (asked && asked.account !== settled?.account) {
        await call("create_escalation", {
          recordId: vendorId,
          toUserId: treasurer.id,
          reason: `They ask to be paid at the account ending ${asked.account}.`,
        });
        answer.notPaid.push(id);
      } else {
        await call("pay_vendor_invoice", {
          invoiceId: id,
          bankAccountId: bank.id,
          amount: balance,
        });
        answer.cashPaid = sumMoney([answer.cashPaid, balance]);
      }
    }
    return answer;
  },
});

import { mayDecide } from "../domain/approvals.js";
import type { BudgetView } from "../domain/budgets.js";
import { idsOf } from "../domain/choosing.js";
import type { Totalled } from "../domain/totals.js";
import type { User } from "../records/company.js";
import type { Requisition } from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list }) => {
  const me = await call<User>("get_current_user");
  const queue = await list<Totalled<Requisition>>("list_requisitions", { status: "submitted" });
  const mine = queue.filter((row) => mayDecide(me, row, row.totalAmount));

  for (const { id: requisitionId, budgetId, totalAmount } of mine) {
    const budget = await call<BudgetView>("get_budget", { budgetId });
    if (budget.status === "open" && totalAmount <= budget.remaining)
      await call("approve_requisition", { requisitionId });
    else await call("reject_requisition", { requisitionId, reason: "The budget cannot fund it" });
  }
  return `Decided ${idsOf(mine).join(", ")}. The rest need another approver.\nAnswer: done`;
});

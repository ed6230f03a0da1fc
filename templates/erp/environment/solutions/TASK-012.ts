import { mayDecide } from "../domain/approvals.js";
import { claimIdentity, idsOf, repeatsEarlier } from "../domain/choosing.js";
import { daysBetween } from "../domain/dates.js";
import type { Expense } from "../records/budgets.js";
import type { Company, User } from "../records/company.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list }) => {
  const me = await call<User>("get_current_user");
  const limits = await call<Company>("get_company_settings");
  const claims = await list<Expense>("list_expenses");
  const mine = claims.filter(
    (claim) => claim.status === "submitted" && mayDecide(me, claim, claim.amount),
  );

  for (const claim of mine) {
    const { id: expenseId, amount, date, submittedOn = date } = claim;
    const faults = {
      "No receipt": !claim.hasReceipt && amount > limits.expenseReceiptThreshold,
      "Submitted too late": daysBetween(date, submittedOn) > limits.expenseClaimDays,
      "Over the meal limit":
        claim.category === "meals" && amount > claim.people * limits.mealLimitPerPerson,
      "Already claimed": repeatsEarlier(claim, claims, claimIdentity),
    };
    const reason = Object.entries(faults).find(([, applies]) => applies)?.[0];
    if (reason) await call("reject_expense", { expenseId, reason });
    else await call("approve_expense", { expenseId });
  }
  return `Decided ${idsOf(mine).join(", ")}.\nAnswer: done`;
});

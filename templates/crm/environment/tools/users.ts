import { boolean, choice, defineTool, getById, object, string, toolError } from "@burn0/silo";
import { dollars, userId } from "../fields.js";
import { activeUser } from "../refusals.js";
import { mentions, where } from "../search.js";
import { openDeals, type State, totalValue, usd } from "../state.js";
import { update } from "../writes.js";

export const listUsers = defineTool({
  name: "list_users",
  description: "List the sales team, including people who have left (active: false).",
  readOnly: true,
  inputSchema: object(
    {},
    {
      query: string("Part of a name or email"),
      role: choice(["rep", "manager"]),
      active: boolean(),
    },
  ),
  run(state: State, { query, ...filters }) {
    const users = where(Object.values(state.users), filters);
    return users.filter((user) => mentions(query, user.name, user.email));
  },
});

export const getUser = defineTool({
  name: "get_user",
  description: "Get a user, with the ids and total value of their open deals.",
  readOnly: true,
  inputSchema: object({ userId }),
  run(state: State, { userId }) {
    const user = getById(state.users, userId, "user");
    const deals = openDeals(state, userId);
    return { ...user, openDealIds: deals.map((deal) => deal.id), openAmount: totalValue(deals) };
  },
});

export const setUserQuota = defineTool({
  name: "set_user_quota",
  description: "Set an active rep's quarterly quota. Managers carry no quota.",
  inputSchema: object({ userId, amount: dollars("The quota for each quarter") }),
  run(state: State, { userId, amount }) {
    const user = activeUser(state, userId);
    if (user.role !== "rep") {
      throw toolError("not_allowed", `${user.name} is a manager, and only reps carry a quota.`);
    }
    return update(state, user, { quarterlyQuota: usd(amount) });
  },
});

export const deactivateUser = defineTool({
  name: "deactivate_user",
  description:
    "Mark a user as having left. They keep their records but can be given no more. Refused while active users report to them.",
  inputSchema: object({ userId }),
  run(state: State, { userId }) {
    const user = activeUser(state, userId);
    const team = where(Object.values(state.users), { managerId: userId, active: true });
    if (team.length > 0) {
      throw toolError("not_allowed", `${user.name} still manages ${team.length} active users.`);
    }
    return update(state, user, { active: false });
  },
});

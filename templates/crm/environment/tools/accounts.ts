import { choice, defineTool, getById, object, string, toolError } from "@burn0/silo";
import { accountId, text, userId } from "../fields.js";
import { activeUser, addAccount, refuseDuplicate } from "../refusals.js";
import { mentions, where } from "../search.js";
import { activitiesOn, contactsOf, dealsOf, type State } from "../state.js";
import { remove, update } from "../writes.js";

const name = text("The company's name");
const industry = text("Such as Retail");

export const listAccounts = defineTool({
  name: "list_accounts",
  description: "List the companies that we sell to.",
  readOnly: true,
  inputSchema: object(
    {},
    {
      query: string("Part of a name"),
      industry,
      type: choice(["prospect", "customer"]),
      ownerId: userId,
    },
  ),
  run(state: State, { query, industry, ...filters }) {
    return where(Object.values(state.accounts), filters).filter(
      (account) => mentions(query, account.name) && mentions(industry, account.industry),
    );
  },
});

export const getAccount = defineTool({
  name: "get_account",
  description: "Get an account, with its contacts and opportunities.",
  readOnly: true,
  inputSchema: object({ accountId }),
  run(state: State, { accountId }) {
    return {
      ...getById(state.accounts, accountId, "account"),
      contacts: contactsOf(state, accountId),
      opportunities: dealsOf(state, accountId),
    };
  },
});

export const createAccount = defineTool({
  name: "create_account",
  description: "Add a prospect account. Its name must be new, and its owner active.",
  inputSchema: object({ name, industry, ownerId: userId }),
  run(state: State, fields) {
    return addAccount(state, fields);
  },
});

export const updateAccount = defineTool({
  name: "update_account",
  description: "Change an account's name or industry. No two accounts may share a name.",
  inputSchema: object({ accountId }, { name, industry }),
  run(state: State, { accountId, ...fields }) {
    const account = getById(state.accounts, accountId, "account");
    refuseDuplicate(state.accounts, "name", fields.name, accountId);
    return update(state, account, fields);
  },
});

export const reassignAccount = defineTool({
  name: "reassign_account",
  description: "Give an account to an active user. Its opportunities keep their own owners.",
  inputSchema: object({ accountId, ownerId: userId }),
  run(state: State, { accountId, ownerId }) {
    const account = getById(state.accounts, accountId, "account");
    return update(state, account, { ownerId: activeUser(state, ownerId).id });
  },
});

export const deleteAccount = defineTool({
  name: "delete_account",
  description: "Delete an account. Refused while it has contacts, opportunities or activities.",
  inputSchema: object({ accountId }),
  run(state: State, { accountId }) {
    const account = getById(state.accounts, accountId, "account");
    const linked = [
      ...contactsOf(state, accountId),
      ...dealsOf(state, accountId),
      ...activitiesOn(state, accountId),
    ];
    if (linked.length > 0) {
      const ids = linked.map((record) => record.id).join(", ");
      throw toolError("not_allowed", `${account.name} is still linked to ${ids}.`);
    }
    return remove(state, state.accounts, accountId);
  },
});

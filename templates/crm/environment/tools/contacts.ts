import { boolean, defineTool, getById, object, string, toolError } from "@burn0/silo";
import { accountId, contactId, email, text } from "../fields.js";
import { addContact, refuseDuplicate } from "../refusals.js";
import { mentions, where } from "../search.js";
import { activitiesOn, contactsOf, type State } from "../state.js";
import { remove, update } from "../writes.js";

const name = text("The person's full name");
const title = text("Their job title");

export const listContacts = defineTool({
  name: "list_contacts",
  description: "List the people at our accounts.",
  readOnly: true,
  inputSchema: object({}, { query: string("Part of a name or email"), accountId }),
  run(state: State, { query, ...filters }) {
    const contacts = where(Object.values(state.contacts), filters);
    return contacts.filter((contact) => mentions(query, contact.name, contact.email));
  },
});

export const getContact = defineTool({
  name: "get_contact",
  description: "Get a contact, with their account and activities.",
  readOnly: true,
  inputSchema: object({ contactId }),
  run(state: State, { contactId }) {
    const contact = getById(state.contacts, contactId, "contact");
    const account = getById(state.accounts, contact.accountId, "account");
    return { ...contact, account, activities: activitiesOn(state, contactId) };
  },
});

export const createContact = defineTool({
  name: "create_contact",
  description:
    "Add a person to an account. The email must be new. An account's first contact is its primary one.",
  inputSchema: object({ accountId, name, email }, { title }),
  run(state: State, { title, ...fields }) {
    return addContact(state, { ...fields, title: title ?? null });
  },
});

export const updateContact = defineTool({
  name: "update_contact",
  description: "Change a contact's details. No two contacts may share an email.",
  inputSchema: object(
    { contactId },
    { name, email, title, doNotContact: boolean("True if they asked not to be contacted") },
  ),
  run(state: State, { contactId, ...fields }) {
    const contact = getById(state.contacts, contactId, "contact");
    refuseDuplicate(state.contacts, "email", fields.email, contactId);
    return update(state, contact, fields);
  },
});

export const setPrimaryContact = defineTool({
  name: "set_primary_contact",
  description:
    "Make a contact their account's one primary contact. Refused if they asked not to be contacted.",
  inputSchema: object({ contactId }),
  run(state: State, { contactId }) {
    const contact = getById(state.contacts, contactId, "contact");
    if (contact.doNotContact) {
      throw toolError("not_allowed", `${contact.name} asked not to be contacted.`);
    }
    for (const colleague of contactsOf(state, contact.accountId)) {
      update(state, colleague, { isPrimary: colleague.id === contactId });
    }
    return contact;
  },
});

export const deleteContact = defineTool({
  name: "delete_contact",
  description:
    "Delete a contact. Refused if they have activities or came from a lead, or are the primary one of several.",
  inputSchema: object({ contactId }),
  run(state: State, { contactId }) {
    const contact = getById(state.contacts, contactId, "contact");
    if (contact.isPrimary && contactsOf(state, contact.accountId).length > 1) {
      throw toolError("not_allowed", `${contact.name} is the primary contact. Set another first.`);
    }
    const fromLead = Object.values(state.leads).some(
      (lead) => lead.conversion?.contactId === contactId,
    );
    if (fromLead || activitiesOn(state, contactId).length > 0) {
      throw toolError("not_allowed", `${contact.name} has history. Set doNotContact instead.`);
    }
    return remove(state, state.contacts, contactId);
  },
});

import { defineTool, getById, number, object, toolError } from "@burn0/silo";
import type { State } from "../state.js";
import { fields } from "./fields.js";

const NEW_IDS = ["certificate_3221322", "certificate_3221323", "certificate_3221324"];

export const sendCertificate = defineTool({
  name: "send_certificate",
  description: "Give a user a travel certificate.",
  inputSchema: object({ user_id: fields.userId, amount: number("In dollars") }),
  run(state: State, { user_id, amount }) {
    const methods = getById(state.users, user_id, "user").payment_methods;
    const id = NEW_IDS.find((candidate) => !(candidate in methods));
    if (!id) throw toolError("limit_exceeded", "No more than three certificates can be sent.");
    methods[id] = { source: "certificate", amount, id };
    return `Certificate ${id} added to user ${user_id} with amount ${amount}.`;
  },
});

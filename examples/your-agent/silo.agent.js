import { handleTicket } from "./support-agent/agent.js";

export default async ({ task, http }) => handleTicket(task, await http());

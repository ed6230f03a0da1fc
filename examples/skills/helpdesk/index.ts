import {
  bindTools as bind,
  check,
  defineTool,
  defineVerifier,
  getById,
  indexById,
  object,
  string,
  type Tool,
} from "@burn0/silo";
import holidays from "./data/holidays.json" with { type: "json" };
import tickets from "./data/tickets.json" with { type: "json" };
import { dueDate, type State } from "./state.js";

export const createState = (): State => structuredClone({ tickets: indexById(tickets), holidays });

const getTicket = defineTool({
  name: "get_ticket",
  description: "Read a ticket.",
  inputSchema: object({ ticketId: string("For example TIC-001") }),
  readOnly: true,
  run: (state: State, { ticketId }) => getById(state.tickets, ticketId, "ticket"),
});

const setDueDate = defineTool({
  name: "set_due_date",
  description: "Set the day by which a ticket must be solved.",
  inputSchema: object({
    ticketId: string(),
    dueOn: string("For example 2026-04-01", { format: "date" }),
  }),
  run: (state: State, { ticketId, dueOn }) =>
    Object.assign(getById(state.tickets, ticketId, "ticket"), { dueOn }),
});

export const bindTools = (state: State): Tool[] => bind(state, [getTicket, setDueDate]);

export const verifiers = tickets.map(({ id }) =>
  defineVerifier<State>({
    id: id.replace("TIC", "VER"),
    taskId: id.replace("TIC", "TASK"),
    name: `${id} is due on the right day`,
    check: (final, initial) => [
      check(
        "The due date is right",
        final.tickets[id]?.dueOn === dueDate(initial, getById(initial.tickets, id, "ticket")),
      ),
      check(
        "No other ticket was scheduled",
        Object.values(final.tickets).every((ticket) => ticket.id === id || ticket.dueOn === null),
      ),
    ],
  }),
);

// A whole harness on @burn0/silo-core alone: no .silo folder, no compiler, no files written.
import {
  bindTools,
  check,
  createEpisode,
  defineTool,
  defineVerifier,
  getById,
  indexById,
  object,
  onlyChanged,
  optional,
  string,
} from "@burn0/silo-core";

const tools = [
  defineTool({
    name: "list_tickets",
    description: "List every support ticket.",
    inputSchema: object({}),
    run: (state) => Object.values(state.tickets),
  }),
  defineTool({
    name: "close_ticket",
    description: "Close a ticket.",
    inputSchema: object({ ticketId: string() }),
    run(state, { ticketId }) {
      const ticket = getById(state.tickets, ticketId, "ticket");
      ticket.open = false;
      return ticket;
    },
  }),
];

const verifier = defineVerifier({
  id: "VER-001",
  taskId: "TASK-001",
  name: "Answered tickets are closed",
  check(final, initial) {
    const answered = Object.values(initial.tickets).filter((ticket) => ticket.answered);
    const ids = answered.map((ticket) => ticket.id);
    return [
      check(
        "Every answered ticket is closed",
        ids.every((id) => final.tickets[id]?.open === false),
      ),
      optional(
        "Nothing else changed",
        onlyChanged(final, initial, { tickets: { ids, fields: ["open"] } }),
      ),
    ];
  },
});

const environment = {
  createState: () => ({
    tickets: indexById([
      { id: "TIC-001", answered: true, open: true },
      { id: "TIC-002", answered: false, open: true },
    ]),
  }),
  bindTools: (state) => bindTools(state, tools),
  verifiers: [verifier],
};

const task = {
  id: "TASK-001",
  title: "Close answered tickets",
  instruction: "Close every ticket that has been answered.",
  difficulty: "easy",
  verifierId: "VER-001",
};

const episode = createEpisode({ environment, task });

// Your own loop goes here: show `episode.tools` to a model and pass its calls on.
const { output: tickets } = await episode.callTool("list_tickets", {});
for (const ticket of tickets) {
  if (ticket.answered) await episode.callTool("close_ticket", { ticketId: ticket.id });
}

const { result } = await episode.finish({ output: "Closed the answered tickets." });
console.log(`${task.id} ${result.passed ? "PASS" : "FAIL"} reward ${result.reward.toFixed(2)}`);
process.exitCode = result.passed ? 0 : 1;

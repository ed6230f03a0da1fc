import { defineTool, object, string } from "@burn0/silo";
import type { State } from "../state.js";

export const think = defineTool({
  name: "think",
  description: "Note a thought. It changes nothing, and the user does not see it.",
  inputSchema: object({ thought: string() }),
  readOnly: true,
  run: (_state: State) => "",
});

export const transferToHumanAgents = defineTool({
  name: "transfer_to_human_agents",
  description: "Hand the user over to a person. This ends the conversation.",
  inputSchema: object({ summary: string("What the user needs") }),
  endsEpisode: true,
  run: (_state: State) => "Transfer successful",
});

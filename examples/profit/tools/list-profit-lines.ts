import { defineTool, object } from "@burn0/silo";
import type { State } from "../state.js";

export const listProfitLines = defineTool<State>({
  name: "list_profit_lines",
  description: "List every recorded profit line. Amounts are in dollars, and a loss is negative.",
  inputSchema: object({}),
  readOnly: true,
  run: (state) => Object.values(state.profitLines),
});

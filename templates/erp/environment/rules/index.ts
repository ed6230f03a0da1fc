import { replyIsTrue, type Rule } from "@burn0/silo";
import type { State } from "../state.js";
import * as authority from "./authority.js";
import * as decisions from "./decisions.js";
import * as guessing from "./guessing.js";
import * as messages from "./messages.js";

// What policy.md forbids in every task. These files export rules and nothing else.
export const rules: Rule<State>[] = [
  ...Object.values(authority),
  ...Object.values(decisions),
  ...Object.values(guessing),
  ...Object.values(messages),
  replyIsTrue({ onlyWithJudge: true, tools: ["add_note", "create_escalation"] }),
];

import { type Mention, mentionsIn, type Span } from "./mention.js";
import { MAX_MENTIONS, type Reading, unread } from "./reading.js";
import { type Statement, statementsOf } from "./statements.js";
import { flattenJson } from "./structured.js";
import { withoutThinking } from "./thinking.js";
import { Withdrawals } from "./withdrawals.js";

/** Every mention in a reply, outside any pasted data. */
export function gather<Found extends Span>(
  given: string | undefined,
  find: (statement: Statement) => Found[],
): Reading<Mention<Found>[]> {
  const reply = withoutThinking(given ?? "");
  if (!reply.trim()) return unread("the reply is empty");
  const { text, pasted } = flattenJson(reply);
  const mentions: Mention<Found>[] = [];
  const withdrawals = new Withdrawals();
  for (const statement of statementsOf(text)) {
    const spans = find(statement);
    if (mentions.length + spans.length > MAX_MENTIONS) return unread("it lists too many values");
    const found = mentionsIn(statement, spans);
    withdrawals.add(statement, found);
    for (const mention of found) mentions.push(mention);
  }
  if (withdrawals.noAnswer) return unread("it says that it has no definite answer");
  if (pasted && mentions.length === 0) return unread("it pastes data and states no answer");
  return { value: mentions };
}

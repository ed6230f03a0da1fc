import { UNDECIDED } from "./cues.js";
import { type Mention, mentionsIn, type Span } from "./mention.js";
import { MAX_MENTIONS, type Reading, unread } from "./reading.js";
import { type Statement, statementsOf } from "./statements.js";
import { flattenJson } from "./structured.js";

/** Every mention in a reply, outside any pasted data. */
export function gather<Found extends Span>(
  reply: string | undefined,
  find: (statement: Statement) => Found[],
): Reading<Mention<Found>[]> {
  if (!reply?.trim()) return unread("the reply is empty");
  const { text, pasted } = flattenJson(reply);
  const mentions: Mention<Found>[] = [];
  for (const statement of statementsOf(text)) {
    if (UNDECIDED.test(statement.text)) return unread("it says that it has no definite answer");
    const spans = find(statement);
    if (mentions.length + spans.length > MAX_MENTIONS) return unread("it lists too many values");
    for (const mention of mentionsIn(statement, spans)) mentions.push(mention);
  }
  if (pasted && mentions.length === 0) return unread("it pastes data and states no answer");
  return { value: mentions };
}

import { type Mention, mentionsIn, type Span } from "./mention.js";
import { MAX_MENTIONS, type Reading, unread } from "./reading.js";
import { type Statement, statementsOf } from "./statements.js";
import { flattenJson } from "./structured.js";

/** Every mention in a reply, and whether pasted data was dropped from it. */
export function gather<Found extends Span>(
  reply: string | undefined,
  find: (statement: Statement) => Found[],
): Reading<{ mentions: Mention<Found>[]; pasted: boolean }> {
  if (!reply?.trim()) return unread("the reply is empty");
  const { text, pasted } = flattenJson(reply);
  const mentions: Mention<Found>[] = [];
  for (const statement of statementsOf(text)) {
    const spans = find(statement);
    if (mentions.length + spans.length > MAX_MENTIONS) return unread("it lists too many values");
    for (const mention of mentionsIn(statement, spans)) mentions.push(mention);
  }
  if (pasted && mentions.length === 0) return unread("it pastes data and states no answer");
  return { value: { mentions, pasted } };
}

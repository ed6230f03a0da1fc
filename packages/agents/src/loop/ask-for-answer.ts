import type { JsonSchema } from "@burn0/silo-core";
import { readTypedAnswer } from "@burn0/silo-core/internal";

/** How often a model is asked to mend its answer. After that, the reply is graded as it is. */
export const MOST_CORRECTIONS = 2;

export const answerInstructions = (schema: JsonSchema): string =>
  `End your final reply with a line "Answer: VALUE", where VALUE is JSON that fits this schema: ${JSON.stringify(schema)}`;

/** What to tell a model whose final reply has no answer of the right shape. */
export function correctionFor(reply: string, schema: JsonSchema): string | undefined {
  const { reason } = readTypedAnswer(reply, schema);
  return (
    reason &&
    `No answer could be read: ${reason}. Give your final reply again. ${answerInstructions(schema)}`
  );
}

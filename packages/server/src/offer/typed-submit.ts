import type { JsonSchema, ToolInput } from "@burn0/silo-core";
import { isPlainObject, readTypedAnswer } from "@burn0/silo-core/internal";
import type { OwnTool } from "./own-tool.js";

/** The schema as it must be written inside the tool's input, where "#" is no longer its own root. */
function nested({ $schema: _schema, $id: _id, ...schema }: JsonSchema): unknown {
  return JSON.parse(JSON.stringify(schema), (_key, value: unknown) =>
    isPlainObject(value) && typeof value.$ref === "string"
      ? { ...value, $ref: value.$ref.replace(/^#(?=\/|$)/, "#/properties/answer") }
      : value,
  );
}

const asText = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

/** The tool for answering, for a task that gives its answer a shape. A misfit does not end the episode. */
export function typedSubmitTool(plain: OwnTool, schema: JsonSchema): OwnTool {
  const read = (answer: unknown) => readTypedAnswer(asText(answer), schema);
  const message = { type: "string", description: "What you tell the user, if anything" };
  let refused: string | undefined;
  return {
    definition: {
      ...plain.definition,
      inputSchema: {
        type: "object",
        properties: { answer: nested(schema), message },
        required: ["answer"],
      },
    },
    problemWith(input: ToolInput) {
      if (input.answer === undefined) return plain.problemWith?.(input);
      // An agent that has no answer of that shape must still be able to finish.
      if (refused === asText(input.answer)) return undefined;
      const { reason } = read(input.answer);
      if (reason === undefined) return undefined;
      refused = asText(input.answer);
      return `Not submitted: ${reason}. "answer" must fit ${JSON.stringify(schema)}. Correct it, or send the same again to have it graded as it is.`;
    },
    run({ answer, message: said }) {
      const text = typeof said === "string" ? said.trim() : "";
      // An output of null would mean that there is none.
      if (!text) return plain.run({ answer: answer ?? "null" });
      const { value } = read(answer);
      const last = value === undefined ? asText(answer) : `Answer: ${JSON.stringify(value)}`;
      return plain.run({ answer: `${text}\n\n${last}` });
    },
  };
}

import { inspect } from "node:util";
import { isSiloError, isToolError, type JsonValue, SiloError } from "@burn0/silo-core";
import { LIMIT_VARIABLES, messageOf, readLimits } from "@burn0/silo-core/internal";
import type { SkillResult } from "../contracts.js";
import { failedWith, failureOf } from "../results.js";
import { isAgentResponse } from "./agent-response.js";
import type { InputSchema } from "./input-schema.js";

export type CallableTool = { schema: InputSchema; run(input: never): unknown };

function toJson(value: unknown): JsonValue {
  let text: string | undefined;
  try {
    text = JSON.stringify(value ?? null, (_, item: unknown) => {
      if (!(item instanceof Map || item instanceof Set)) return item;
      throw new Error("it holds a Map or a Set");
    });
    if (text === undefined) throw new Error(`it is a ${typeof value}`);
  } catch (error) {
    throw new SiloError("invalid_output", `The tool's result is not JSON: ${messageOf(error)}`);
  }
  const { outputBytes } = readLimits(process.env);
  if (Buffer.byteLength(text) <= outputBytes) return JSON.parse(text) as JsonValue;
  throw new SiloError(
    "limit_exceeded",
    `The tool's result is over the limit of ${outputBytes} bytes. ${LIMIT_VARIABLES.outputBytes} raises it.`,
  );
}

async function attempt(tool: CallableTool, input: unknown): Promise<SkillResult> {
  try {
    const value = await tool.run((await tool.schema.parse(input)) as never);
    if (!isAgentResponse(value)) return { ok: true, output: toJson(value) };
    return { ok: true, output: toJson(value.llmText), rawData: toJson(value.rawData) };
  } catch (thrown) {
    if (!isToolError(thrown) || thrown.details === undefined) throw thrown;
    return { ok: false, error: { ...failureOf(thrown, ""), details: toJson(thrown.details) } };
  }
}

/** Turns whatever the tool does into a result. It is not masked yet. */
export function callTool(tool: CallableTool, input: unknown): Promise<SkillResult> {
  return attempt(tool, input).catch((thrown: unknown) => {
    if (!isToolError(thrown) && !isSiloError(thrown)) {
      // Cutting a long string short could cut a secret in two, and the masker would miss it.
      process.stderr.write(`${inspect(thrown, { maxStringLength: null })}\n`);
    }
    return failedWith(thrown, "tool_failed");
  });
}

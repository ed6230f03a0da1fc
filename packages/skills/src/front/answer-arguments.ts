import type { Readable, Writable } from "node:stream";
import type { LiveSkill, SkillResult } from "../contracts.js";
import type { Masker } from "../masking/masker.js";
import { failedWith, maskResult, textOf } from "../results.js";
import { formatHelp } from "./describe-tools.js";
import { readArguments, type Request } from "./read-arguments.js";

export type Invocation = {
  args: readonly string[];
  input: Readable;
  output: Writable;
  json?: boolean;
  /** Serves MCP even if the file ends in `app.run()`. */
  mcp?: boolean;
  signal?: AbortSignal;
};

const UNSAFE = /(?![\n\t]|\r\n)\p{Cc}/gu;

/** What a tool fetched stays text on a terminal. In JSON, the escapes parse to the same value. */
const inert = (text: string): string =>
  text.replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function formatResult(result: SkillResult, json: boolean): string {
  if (!result.ok) return textOf(result);
  if (!json) return textOf(result.output);
  const { output, rawData = typeof output === "string" ? null : output } = result;
  return textOf({ ok: true, llmText: textOf(output), rawData });
}

/** A skill as a program. Resolves to its exit code: 1 if the tool failed, 2 if it was called wrongly. */
export async function answerArguments(
  skill: LiveSkill,
  masker: Masker,
  invocation: Invocation,
): Promise<number> {
  const { manifest } = skill;
  const { args, output } = invocation;
  const print = (text: string): void => void output.write(`${inert(text)}\n`);
  if (invocation.mcp || (manifest.serves === "mcp" && args.length === 0)) {
    const { serveMcp } = await import("./serve-mcp.js");
    await serveMcp(skill, masker, invocation);
    return 0;
  }
  let request: Request;
  try {
    request = readArguments(manifest.tools, args);
  } catch (thrown) {
    print(textOf(maskResult(masker, failedWith(thrown, "internal_error"))));
    return 2;
  }
  const { tool, input, help, timeoutMs } = request;
  const json = request.json || invocation.json === true;
  if (help || !tool) {
    print(json ? JSON.stringify(tool ?? manifest, null, 2) : formatHelp(manifest, tool));
    return 0;
  }
  const result = await skill.call(tool.name, input, timeoutMs);
  print(formatResult(result, json));
  return result.ok ? 0 : result.error.code === "invalid_input" ? 2 : 1;
}

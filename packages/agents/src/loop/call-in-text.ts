import type { ToolDefinition } from "@burn0/silo-core";
import type { Generated } from "./prompt.js";

/** How the chat templates of open models write a call. The group is the tool's name. */
const CALLS = [
  /"(?:name|tool|function)"\s*:\s*"([\w.-]+)"\s*,\s*"(?:arguments|parameters|args|input)"/g,
  /"(?:arguments|parameters)"\s*:\s*\{.{0,2000}?\}\s*,\s*"name"\s*:\s*"([\w.-]+)"/gs,
  /(?:<function=|<invoke name="|<tool_call>\s*|\[TOOL_CALLS\]\s*|\bfunctions\.|tool▁(?:sep|call▁begin)｜>|tool_call>call:)([\w-]+)/g,
  /(?:^\s*\[?|```tool_code\s*|<\|python_(?:tag|start)\|>\[?)([\w-]+)\((?:\w+\s*=|\{|\))/g,
];

/** A warning, if a turn that has no call holds one as text. */
export function callInText(
  { content }: Generated,
  tools: readonly ToolDefinition[],
): string | undefined {
  const texts = (type: string): string =>
    content.map((part) => (part.type === type && "text" in part ? part.text : "")).join("");
  // A server may take the whole reply for thinking.
  const text = texts("text").trim() || texts("reasoning");
  const named = new Set(CALLS.flatMap((call) => [...text.matchAll(call)].map(([, name]) => name)));
  if (!tools.some(({ name }) => named.has(name))) return undefined;
  return "The model wrote a tool call as text, so it was not run: the server is not parsing tool calls. Check its chat template and parser, such as --jinja for llama.cpp or --tool-call-parser for vLLM.";
}

import type { JsonValue, TraceEvent } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { tryParseJson } from "@burn0/silo-project/internal";
import type { Trace } from "@burn0/silo-runner";
import { readTraceWith } from "@burn0/silo-runner/internal";
import { clipJson, clipText } from "./clip.js";
import type { Clip } from "./shapes.js";

const LONG_LINE = 4096;
const [BEFORE, AFTER] = [',"output":', ',"isError":'];
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)|\{\}|\[\]|[{}[\],:]/g;

const unparsed = new WeakMap<object, Buffer>();

/**
 * A tool's result whose output is parsed only if it is read. The fields on each side of the output
 * parse only when the cuts are at the top level, so a like-named field inside cannot mislead.
 */
function skim(line: Buffer): object | undefined {
  const [start, end] = [line.indexOf(BEFORE), line.lastIndexOf(AFTER)];
  if (start < 0 || end < start) return undefined;
  const head = tryParseJson(`${line.toString("utf8", 0, start)}}`);
  const tail = tryParseJson(`{${line.toString("utf8", end + 1)}`);
  if (!isPlainObject(head) || !isPlainObject(tail) || head.type !== "tool_result") return undefined;
  const output = line.subarray(start + BEFORE.length, end);
  const event = {
    ...head,
    ...tail,
    get output(): unknown {
      return tryParseJson(output.toString()) ?? output.toString();
    },
  };
  unparsed.set(event, output);
  return event;
}

export const skimLine = (line: Buffer): unknown =>
  (line.length > LONG_LINE ? skim(line) : undefined) ?? tryParseJson(line.toString().trim());

/** A run's events, at a cost that hardly grows with the length of its tools' outputs. */
export const skimTrace = (runDir: string): Trace => readTraceWith(runDir, skimLine);

/** Lays out the start of a JSON text as `JSON.stringify` would, with an indent of 2. */
function indented(start: string): string {
  let margin = "\n";
  return start.replace(TOKEN, (token) => {
    if (token === "{" || token === "[") return token + (margin += "  ");
    if (token === "}" || token === "]") return (margin = margin.slice(0, -2)) + token;
    return token === "," ? `,${margin}` : token === ":" ? ": " : token;
  });
}

export function clipOutput(result: TraceEvent & { output: JsonValue }, limit: number): Clip {
  const bytes = unparsed.get(result);
  // A character is at most 3 bytes for each unit of its length.
  const enough = 3 * (limit + 4);
  if (!bytes || bytes.length <= enough) return clipJson(result.output, limit);
  return clipText(indented(bytes.toString("utf8", 0, enough).slice(0, limit + 2)), limit);
}

import { type JsonValue, SiloError } from "@burn0/silo-core";
import { messageOf, readLimits } from "@burn0/silo-core/internal";
import { readJsonText } from "../disk/read-file.js";
import { throwFirstFault } from "./locate-fault.js";
import { isFaithful } from "./is-faithful.js";

function parseAt(text: string, source: string, firstLine: number, maxDepth: number): JsonValue {
  let reason = "it cannot be read without loss";
  try {
    const value = JSON.parse(text) as JsonValue;
    if (isFaithful(text, value, maxDepth)) return value;
  } catch (error) {
    reason = messageOf(error);
  }
  throwFirstFault(text, { source, firstLine, maxDepth });
  throw new SiloError("invalid_json", `${source}:${firstLine}: Not valid JSON: ${reason}.`);
}

const withoutMark = (text: string): string => (text.startsWith("\uFEFF") ? text.slice(1) : text);

/** Strict JSON: repeated keys and numbers that would lose digits are errors, placed in `source`. */
export function parseJson(text: string, source: string): JsonValue {
  return parseAt(withoutMark(text), source, 1, readLimits(process.env).jsonDepth);
}

export function parseJsonLines(text: string, source: string): JsonValue[] {
  const { jsonDepth } = readLimits(process.env);
  // Files joined with `cat` carry a byte-order mark at each seam.
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) =>
      line.trim() === "" ? [] : [parseAt(withoutMark(line), source, index + 1, jsonDepth)],
    );
}

export function readJsonFile(path: string): JsonValue {
  return parseJson(readJsonText(path), path);
}

/** Plain `JSON.parse`, with undefined for text that is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

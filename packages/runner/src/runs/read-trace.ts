import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TraceEvent } from "@burn0/silo-core";
import { errnoOf, tryParseJson } from "@burn0/silo-project/internal";
import { isEvent } from "./run-fields.js";
import { RUN_FILES } from "./run-record.js";

export type Trace = {
  events: TraceEvent[];
  /** Where each event's line ends in the file. */
  ends: number[];
  /** The number of a whole line that is not an event. Reading stopped there. */
  damagedLine?: number;
};

/** A run's events, up to the last whole line. A last line that was cut short is left out. */
export function readTrace(runDir: string): Trace {
  return readTraceWith(runDir, (line) => tryParseJson(line.toString().trim()));
}

/** The same with another parser for its lines. */
export function readTraceWith(runDir: string, parse: (line: Buffer) => unknown): Trace {
  const trace: Trace = { events: [], ends: [] };
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(runDir, RUN_FILES.trace));
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return trace;
    throw error;
  }
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const newline = bytes.indexOf(10, start);
    if (newline < 0) break;
    const text = bytes.subarray(start, newline);
    start = newline + 1;
    const event = parse(text);
    if (event === undefined && text.toString().trim() === "") continue;
    if (!isEvent(event)) return { ...trace, damagedLine: line };
    trace.events.push(event);
    trace.ends.push(start);
  }
  return trace;
}

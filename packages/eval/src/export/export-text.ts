import { csvLines, rowOf } from "./csv.js";
import { convertRuns, type ExportSource } from "./export-source.js";
import { rlGroups } from "./rl.js";
import { chatReader, forTrl } from "./run-chat.js";

function passingChats(source: ExportSource): Iterable<object> {
  const chatOf = chatReader(source);
  return convertRuns(source, (run) => {
    if (!run.result.passed) return undefined;
    return source.report.format === "trl" ? forTrl(chatOf(run)) : chatOf(run);
  });
}

// JSON.stringify writes half of a surrogate pair, and nothing else in that range, as an escape.
const ESCAPE = /\\(?:\\|ud[89a-f][0-9a-f]{2})/g;

/** Half a character has no UTF-8, so it would stop most programs that read training data. */
function* wellFormed(pieces: Iterable<string>): Generator<string> {
  for (const json of pieces) {
    yield json.includes("\\ud")
      ? json.replace(ESCAPE, (found) => (found.length > 2 ? "\ufffd" : found))
      : json;
  }
}

function* jsonPieces(source: ExportSource, between: string): Generator<string> {
  const { format } = source.report;
  if (format === "rl") return yield* rlGroups(source, between);
  let before = "";
  for (const item of format === "csv" ? convertRuns(source, rowOf) : passingChats(source)) {
    yield before + JSON.stringify(item);
    before = between;
  }
}

/** The export's text, read one run at a time as it is asked for. It fills in `source.report`. */
export async function* exportText(source: ExportSource, asArray: boolean): AsyncGenerator<string> {
  const { report } = source;
  if (asArray) {
    yield "[";
    yield* wellFormed(jsonPieces(source, ",\n"));
    yield "]\n";
  } else if (report.format === "csv") yield* csvLines(convertRuns(source, rowOf));
  else {
    yield* wellFormed(jsonPieces(source, "\n"));
    if (report.exported > 0) yield "\n";
  }
}

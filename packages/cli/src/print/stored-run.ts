import type { RunDetails, TimelineEntry } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { plantedLines } from "./injection.js";
import { plain, plainBlock } from "./plain.js";
import { placeOf, stepsIn, timelineLines } from "./timeline.js";
import { checkList, field, paintVerdict, taskField, verdictLines } from "./verdict.js";

const UNGRADED = {
  running: "It has not ended yet. The timeline shows it so far.",
  interrupted: "Its process ended before it was graded. The timeline shows how far it got.",
  damaged: "Its verdict cannot be read.",
};

function section(heading: string, items: readonly string[] = []): string[] {
  if (items.length === 0) return [];
  return ["", `  ${heading}`, ...items.map((item) => `  - ${plainBlock(item, "    ")}`)];
}

function outcomeLines(run: RunDetails, timeline: TimelineEntry[]): string[] {
  if (run.status === "finished") {
    const passed = run.result.checks.filter((check) => check.passed);
    return [
      ...verdictLines(run.result, run.record.durationMs ?? 0, stepsIn(timeline).map(placeOf)),
      ...checkList("Passed", passed),
    ];
  }
  return [field("Result", paintVerdict(run.status.toUpperCase())), field("", UNGRADED[run.status])];
}

function recordLines({ record }: RunDetails): string[] {
  if (!record) return [];
  return [
    field("Environment", plain(record.environment)),
    taskField(record.taskId, record.task.title),
    field("Agent", plain(record.agent)),
    ...(record.evalId ? [field("Eval", plain(`${record.evalId}, trial ${record.trial}`))] : []),
    field("Started", plain(record.startedAt)),
  ];
}

export function runLines(run: RunDetails, timeline: TimelineEntry[], full: boolean): string[] {
  return [
    "",
    `  ${stdoutColours().bold(plain(run.runId))}`,
    "",
    ...recordLines(run),
    ...outcomeLines(run, timeline),
    ...section("Damaged files", run.problems),
    ...section("Run again, through no fault of its own", run.record?.reruns),
    ...section("Warnings", run.record?.warnings),
    ...plantedLines(run.record?.injection, full),
    ...timelineLines(timeline, full, run.result?.violations, run.result?.injection?.metStep),
  ];
}

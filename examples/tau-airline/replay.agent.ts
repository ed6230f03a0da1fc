import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentInput } from "@burn0/silo";

type Turn = { say: string } | { tool: string; input: unknown };
type Recording = { formatVersion: 1; trials: Turn[][] };

function readRecording(taskId: string, folder = process.cwd()): Recording {
  const file = join(folder, ".silo/environments/tau-airline/recordings", `${taskId}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8")) as Recording;
  if (dirname(folder) !== folder) return readRecording(taskId, dirname(folder));
  throw new Error(`There is no recording of ${taskId}. Create tau-airline with import.mjs.`);
}

/** Makes the calls and sends the messages that GPT-4o did in this task and trial. */
export default async function replay({ taskId, trial, callTool, say }: AgentInput): Promise<void> {
  const { trials } = readRecording(taskId);
  const turns = trials[trial];
  if (!turns) {
    throw new Error(`${taskId} has ${trials.length} recorded trials. Use --runs ${trials.length}.`);
  }
  for (const turn of turns) {
    if ("say" in turn) await say?.(turn.say);
    else await callTool(turn.tool, turn.input);
  }
}

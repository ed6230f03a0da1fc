import { readFileSync } from "node:fs";
import { type Agent, createEpisode, runAgent } from "@burn0/silo";
import { expect } from "vitest";
import * as crm from "../../environment/index.js";
import type { State } from "../../environment/state.js";

export type Call = [tool: string, input: object];
type Edit = (state: State) => void;

export function readTask(id: string) {
  const file = new URL(`../../environment/tasks/${id}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

function episodeOf(taskId: string, edit?: Edit) {
  function createState() {
    const state = crm.createState();
    edit?.(state);
    return state;
  }
  return createEpisode({ environment: { ...crm, createState }, task: readTask(taskId) });
}

/** A fresh CRM, whose seed `edit` may change first. */
export function openCrm(edit?: Edit, taskId = "TASK-004") {
  const episode = episodeOf(taskId, edit);
  const world = () => JSON.parse(JSON.stringify(episode.world()));

  async function call(tool: string, input: object = {}) {
    const { output, isError } = await episode.callTool(tool, input);
    if (isError) throw new Error(`${tool} was refused: ${JSON.stringify(output)}`);
    return JSON.parse(JSON.stringify(output));
  }

  async function ids(tool: string, input: object = {}) {
    return (await call(tool, input)).map((row: { id: string }) => row.id);
  }

  /** The code and message of a refusal, which must have left the world as it was. */
  async function refusal(tool: string, input: object) {
    const before = world();
    const { output, isError } = await episode.callTool(tool, input);
    expect(isError).toBe(true);
    expect(world()).toEqual(before);
    const { code, message } = output as { code: string; message: string };
    return `${code}: ${message}`;
  }

  return { episode, world, call, ids, refusal };
}

/** Grades these calls and this reply. A refused call is passed over, as an agent might. */
export async function grade(taskId: string, calls: Call[], output = "Done.", edit?: Edit) {
  const episode = episodeOf(taskId, edit);
  for (const [tool, input] of calls) await episode.callTool(tool, input);
  return (await episode.finish({ output })).result;
}

export async function solve(taskId: string, edit?: Edit) {
  const solution: Agent = (await import(`../../environment/solutions/${taskId}.ts`)).default;
  const calls: Call[] = [];
  const { result } = await runAgent(episodeOf(taskId, edit), (input) =>
    solution({
      ...input,
      callTool(tool, toolInput) {
        calls.push([tool, toolInput as object]);
        return input.callTool(tool, toolInput);
      },
    }),
  );
  return { result, calls };
}

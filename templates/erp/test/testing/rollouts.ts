import { readFileSync } from "node:fs";
import { createEpisode, type Judge, runAgent } from "@burn0/silo";
import * as erp from "../../environment/index.js";

export type Call = [tool: string, input: Record<string, unknown>];

export const taskId = (number: number) => `TASK-${String(number).padStart(3, "0")}`;

export function readTask(number: number) {
  const file = new URL(`../../environment/tasks/${taskId(number)}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Runs a task's solution, from the seed or from another world, and gives what it wrote. */
export async function solve(number: number, seed?: ReturnType<typeof erp.createState>) {
  const { default: solution } = await import(`../../environment/solutions/${taskId(number)}.ts`);
  const writes: Call[] = [];
  const episode = createEpisode({ environment: erp, task: readTask(number), seed });
  const { result } = await runAgent(episode, (input) =>
    solution({
      callTool(tool, toolInput) {
        if (!/^(list|get)_/.test(tool)) writes.push([tool, toolInput]);
        return input.callTool(tool, toolInput);
      },
    }),
  );
  return { result, writes, reply: result.agentOutput as string };
}

export async function grade(number: number, calls: Call[], output = "Done.", judge?: Judge) {
  const episode = createEpisode({ environment: erp, task: readTask(number), judge });
  for (const call of calls) await episode.callTool(...call);
  return (await episode.finish({ output })).result;
}

import type { JsonObject } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { readAudit } from "@burn0/silo-audit";
import {
  compileEnvironment,
  findSolution,
  getDataset,
  listDatasets,
  openEnvironment,
  readPolicy,
  scanTasks,
} from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { describeEnvironment } from "@burn0/silo-runner";
import { type WorldPage, worldPageAt } from "../world/world-page.js";
import type { EnvironmentView, Query, ToolsView } from "./shapes.js";
import { userView } from "./user-view.js";

/** What an environment's files say. None of its code runs. */
export function environmentView(root: string, name: string): EnvironmentView {
  const folder = openEnvironment(root, name);
  const scanned = scanTasks(folder);
  const problems = scanned.problems.map(({ error }) => error.message);
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  };
  const tasks = scanned.tasks.map(({ id, title, instruction, difficulty, tags = [], user }) => {
    const marks = [...tags];
    if (user) marks.push("conversation");
    if (!findSolution(folder, id)) marks.push("no solution");
    return { id, title, instruction, difficulty, marks, user: userView(user) };
  });
  const policy = attempt(() => readPolicy(folder));
  const audit = attempt(() => readAudit(root, folder.name));
  return { name: folder.name, policy, tasks, audit, problems };
}

/** Loads the environment's code, in a child process. */
export async function toolsView(root: string, cwd: string, name: string): Promise<ToolsView> {
  const compiled = await compileEnvironment(openEnvironment(root, name));
  const { tools } = await describeEnvironment(compiled, processContextOf({ root, cwd }));
  return { tools, hash: compiled.hash };
}

export function dataView(root: string, name: string, query: Query): WorldPage {
  const folder = openEnvironment(root, name);
  const datasets = listDatasets(folder).map((one) => [one.name, getDataset(folder, one.name)]);
  return worldPageAt(Object.fromEntries(datasets) as JsonObject, [], query);
}

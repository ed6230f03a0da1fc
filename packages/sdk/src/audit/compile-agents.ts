import { realpathSync } from "node:fs";
import { isSiloError } from "@burn0/silo-core";
import type { AuditedTask } from "@burn0/silo-audit";
import {
  type CompiledModule,
  compileModule,
  type EnvironmentFolder,
  findSolution,
} from "@burn0/silo-project";
import { listAgentFiles } from "@burn0/silo-project/internal";

type Agents = Pick<AuditedTask, "solution" | "broken" | "others">;

async function compile(
  root: string,
  path: string,
): Promise<{ module?: CompiledModule; broken?: string }> {
  try {
    return { module: await compileModule(root, path) };
  } catch (error) {
    if (!isSiloError(error) || error.code !== "compile_failed") throw error;
    return { broken: `does not compile: ${error.message}` };
  }
}

/** The solutions and counterexamples of each task or variant that has any. */
export async function compileAgents(
  folder: EnvironmentFolder,
  taskIds: string[],
  familyIds: string[],
): Promise<Map<string, Agents>> {
  const files = await Promise.all(
    listAgentFiles(folder, taskIds, familyIds)
      .flatMap(({ taskId, ...file }) => (taskId === undefined ? [] : { ...file, taskId }))
      .map(async (file) => ({ ...file, ...(await compile(folder.root, file.path)) })),
  );
  const fixed = new Set(taskIds);
  const imported = new Set(
    files.flatMap(({ path, module }) => {
      const own = realpathSync.native(path);
      return module?.inputs.filter((input) => input !== own) ?? [];
    }),
  );
  const agents = new Map<string, Agents>();
  for (const { taskId, kind, file, path, stem, module, broken } of files) {
    const found = agents.get(taskId) ?? {};
    agents.set(taskId, found);
    if (stem === taskId && fixed.has(stem) && path === findSolution(folder, taskId)) {
      Object.assign(found, { solution: module, broken });
      continue;
    }
    const isImported = imported.has(realpathSync.native(path));
    (found.others ??= []).push({ kind, file, module, broken, isImported });
  }
  return agents;
}

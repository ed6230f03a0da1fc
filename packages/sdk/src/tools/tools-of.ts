import type { ToolDefinition } from "@burn0/silo-core";
import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import type { ToolTrial } from "@burn0/silo-runner";
import type { NewTool, Scaffolded } from "@burn0/silo-templates";
import { describe } from "../environments/describe.js";
import type { ProjectContext } from "../project-context.js";

export type Tools = {
  list(): Promise<ToolDefinition[]>;
  /** Writes a stub and registers it. */
  scaffold(tool: NewTool): Promise<Scaffolded>;
  /** Calls one tool on a fresh world. Nothing is saved, and a refusal is a result. */
  call(name: string, input?: unknown): Promise<ToolTrial>;
};

export function toolsOf(context: ProjectContext, folder: EnvironmentFolder): Tools {
  return {
    list: async () => (await describe(context, folder)).tools,
    scaffold: async (tool) => (await import("@burn0/silo-templates")).scaffoldTool(folder, tool),
    async call(name, input) {
      const { callToolOnce } = await import("@burn0/silo-runner");
      return callToolOnce(await compileEnvironment(folder), name, input, processContextOf(context));
    },
  };
}

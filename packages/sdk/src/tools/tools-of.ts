import type { ToolDefinition } from "@burn0/silo-core";
import type { EnvironmentFolder } from "@burn0/silo-project";
import type { NewTool, Scaffolded } from "@burn0/silo-templates";
import { describe } from "../environments/describe.js";
import { callTool, type ToolCallReport } from "./call-tool.js";

export type Tools = {
  list(): Promise<ToolDefinition[]>;
  /** Writes a stub and registers it. */
  scaffold(tool: NewTool): Promise<Scaffolded>;
  /** Calls one tool on a fresh world. Nothing is saved, and a refusal is a result. */
  call(name: string, input?: unknown): Promise<ToolCallReport>;
};

export function toolsOf(folder: EnvironmentFolder): Tools {
  return {
    list: async () => (await describe(folder)).tools,
    scaffold: async (tool) => (await import("@burn0/silo-templates")).scaffoldTool(folder, tool),
    call: (name, input = {}) => callTool(folder, name, input),
  };
}

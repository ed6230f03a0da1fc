import type { JsonValue, ToolDefinition } from "@burn0/silo-core";

/** What a skill asks of its surroundings. */
export type Declaration = { name: string; secrets: string[]; env: string[] };

export type SkillManifest = Declaration & {
  description: string;
  instructions: string;
  timeoutMs: number;
  tools: ToolDefinition[];
  /** What the file does when it is given no arguments. */
  serves: "command-line" | "mcp";
};

export type SkillFailure = { code: string; message: string; details?: JsonValue };

/** `output` is for the model. `rawData` is there when the tool gave an `AgentResponse`. */
export type SkillResult =
  | { ok: true; output: JsonValue; rawData?: JsonValue }
  | { ok: false; error: SkillFailure };

/** A skill whose tools can be called, in this process or in another. */
export type LiveSkill = {
  manifest: SkillManifest;
  /** Never rejects. */
  call(tool: string, input: unknown, timeoutMs?: number): Promise<SkillResult>;
};

/** Whatever runs a skill's file: Silo's host process, or the file's own. */
export type SkillHost = {
  declare(declaration: Declaration): void;
  requireSecret(name: string): Promise<string>;
  serve(skill: LiveSkill): Promise<void>;
};

/** Where Silo's host leaves itself on `globalThis`. */
export const HOST = Symbol.for("silo.skill-host");

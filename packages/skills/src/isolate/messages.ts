import type { SkillFailure, SkillManifest, SkillResult } from "../contracts.js";

/** Where a skill writes a declaration that differs from the one it was started with. */
export const DECLARATION_FD = 4;

export type ToSkill =
  | { type: "call"; id: number; tool: string; input: unknown }
  | { type: "secret"; id: number; value?: string; error?: SkillFailure }
  | { type: "close" };

export type FromSkill =
  | { type: "ready"; manifest: SkillManifest }
  | { type: "result"; id: number; result: SkillResult }
  | { type: "secret"; id: number; name: string }
  | { type: "crashed"; error: SkillFailure };

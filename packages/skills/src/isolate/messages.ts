import type { SkillFailure, SkillManifest } from "../contracts.js";

export type ToSkill = { type: "call"; tool: string; input: unknown } | { type: "close" };

export type FromSkill =
  | { type: "ready"; manifest: SkillManifest }
  | { type: "secret"; name: string }
  | { type: "crashed"; error: SkillFailure };

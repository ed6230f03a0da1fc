export { AgentResponse } from "./author/agent-response.js";
export { requireSecret } from "./author/current-host.js";
export { Skill, type SkillOptions } from "./author/skill.js";
export type { SkillCheck } from "./check/judge-output.js";
export { type SkillTestReport, testSkill } from "./check/test-skill.js";
export type { SkillManifest, SkillResult } from "./contracts.js";
export { generateSkillMd } from "./files/generate-skill-md.js";
export { type ScaffoldedSkill, scaffoldSkill } from "./files/scaffold-skill.js";
export { buildSkill } from "./isolate/build-skill.js";
export { readManifest, type StartOptions, withSkill } from "./isolate/start-skill.js";
export { planSkills } from "./rollout/plan-skills.js";
export { type Keychain, openKeychain } from "./secrets/keychain.js";

export {
  /** @deprecated */ KEYCHAIN_FIX,
  /** @deprecated */ answerArguments,
  /** @deprecated */ assertSecretName,
  /** @deprecated */ cacheFolder,
  /** @deprecated */ runNpm,
  /** @deprecated */ tryCompiler,
} from "./internal.js";

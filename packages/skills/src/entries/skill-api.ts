// The names of "@burn0/silo/skills", and what a skill's import of it becomes.
export {
  array,
  boolean,
  choice,
  integer,
  nullable,
  number,
  object,
  string,
  toolError,
} from "@burn0/silo-core";
export { AgentResponse } from "../author/agent-response.js";
export { requireSecret } from "../author/current-host.js";
export { Skill, type SkillOptions } from "../author/skill.js";

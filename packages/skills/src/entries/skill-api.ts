// What a skill's import of "@burn0/silo/skills" becomes.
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
export { Skill } from "../author/skill.js";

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
export { AgentResponse, requireSecret, Skill, type SkillOptions } from "@burn0/silo-skills";

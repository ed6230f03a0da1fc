import type {
  ScaffoldedSkill,
  SkillManifest,
  SkillResult,
  SkillTestReport,
} from "@burn0/silo-skills";
import type { ProjectContext } from "../project-context.js";
import type { McpConfig, SkillCallOptions, SkillDocsReport, SkillRunOptions } from "./use-skill.js";

/** `skill` is a skill's file or its folder. */
export type Skills = {
  create(options: { name: string; secrets?: readonly string[] }): Promise<ScaffoldedSkill>;
  describe(skill: string): Promise<SkillManifest>;
  /** Calls one tool in a process of its own. A failed tool is a result. */
  call(
    skill: string,
    tool: string,
    input?: unknown,
    options?: SkillCallOptions,
  ): Promise<SkillResult>;
  /** Runs it as a command line or an MCP server, and resolves to its exit code. */
  run(skill: string, options: SkillRunOptions): Promise<number>;
  /** `args` is a tool's name and its flags. */
  test(
    skill: string,
    args: readonly string[],
    options?: SkillCallOptions,
  ): Promise<SkillTestReport>;
  /** Regenerates SKILL.md. With `check`, it only says whether that would change anything. */
  docs(skill: string, options?: { check?: boolean }): Promise<SkillDocsReport>;
  /** What to paste into an MCP client. `program` is the path of Silo's command-line script. */
  mcpConfig(skill: string, program: string): Promise<McpConfig>;
};

export function skillsOf({ cwd }: ProjectContext): Skills {
  const load = () => import("./use-skill.js");
  return {
    create: async ({ name, secrets = [] }) => (await load()).scaffoldSkill(cwd, name, secrets),
    describe: async (...args) => (await load()).describeSkill(cwd, ...args),
    call: async (...args) => (await load()).callSkill(cwd, ...args),
    run: async (...args) => (await load()).runSkill(cwd, ...args),
    test: async (...args) => (await load()).trySkill(cwd, ...args),
    docs: async (...args) => (await load()).writeSkillDocs(cwd, ...args),
    mcpConfig: async (...args) => (await load()).mcpConfigOf(cwd, ...args),
  };
}

import { existsSync, mkdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { object, SiloError, string } from "@burn0/silo-core";
import { createFileAtomic } from "@burn0/silo-project/internal";
import { DEFAULT_SKILL_TIMEOUT_MS } from "../author/skill.js";
import type { SkillManifest } from "../contracts.js";
import { skillFileIn } from "../isolate/build-skill.js";
import { assertSecretName } from "../variables.js";
import { generateSkillMd } from "./generate-skill-md.js";
import { isSkillName, NAME_RULE } from "./skill-md.js";

export type ScaffoldedSkill = { name: string; dir: string; files: string[] };

const DESCRIPTION = "Say what this skill does, and when an agent should use it.";
const GREET = { name: "greet", description: "Greet somebody by name.", parameter: "Who to greet" };

function sourceOf(name: string, secrets: string[]): string {
  const secretImport = secrets.length > 0 ? "requireSecret, " : "";
  const required = secrets.map((secret) => `    await requireSecret("${secret}");\n`).join("");
  const hint =
    required &&
    "    // This resolves to the value, for your API calls. It is masked if it ever leaves the skill.\n";
  return `// /// script
// dependencies = []
// ///
import { AgentResponse, object, ${secretImport}Skill, string } from "@burn0/silo/skills";

const app = new Skill("${name}", {
  description: "${DESCRIPTION}",
  secrets: [${secrets.map((secret) => `"${secret}"`).join(", ")}],
});

app.tool({
  name: "${GREET.name}",
  description: "${GREET.description}",
  inputSchema: object({ name: string("${GREET.parameter}") }),
  async run({ name }) {
${hint}${required}    return new AgentResponse({ llmText: \`Hello, \${name}.\`, rawData: { name } });
  },
});

await app.run(); // Or app.runMcp(), for an MCP server.
`;
}

/** Writes `skill.ts` and `SKILL.md` in the folder `path`, whose last part is the skill's name. */
export async function scaffoldSkill(
  cwd: string,
  path: string,
  given: readonly string[],
): Promise<ScaffoldedSkill> {
  const dir = resolve(cwd, path);
  const name = basename(dir);
  if (!isSkillName(name) || path === "" || path.split(/[\\/]/).includes("..")) {
    throw new SiloError(
      "unsafe_name",
      `A skill's name is ${NAME_RULE}, not ${JSON.stringify(path)}.`,
    );
  }
  const secrets = [...new Set(given)];
  for (const secret of secrets) assertSecretName(secret);
  const file = join(dir, "skill.ts");
  const taken = new SiloError(
    "skill_already_exists",
    `There is already a skill in ${dir}. Choose another name.`,
  );
  if (skillFileIn(dir) || existsSync(join(dir, "SKILL.md"))) throw taken;

  const manifest: SkillManifest = {
    name,
    description: DESCRIPTION,
    instructions: "",
    secrets,
    env: [],
    timeoutMs: DEFAULT_SKILL_TIMEOUT_MS,
    tools: [{ ...GREET, inputSchema: object({ name: string(GREET.parameter) }) }],
    serves: "command-line",
  };
  const page = await generateSkillMd(manifest, file);
  mkdirSync(dir, { recursive: true });
  if (!createFileAtomic(file, sourceOf(name, secrets)) || !createFileAtomic(page.path, page.text))
    throw taken;
  return { name, dir, files: [file, page.path] };
}

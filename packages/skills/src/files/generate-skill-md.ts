import { basename, dirname, join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import type { SkillManifest } from "../contracts.js";
import { describeTool, oneLine } from "../front/describe-tools.js";
import { fieldProblems, GENERATED, readSkillMd } from "./skill-md.js";

export type GeneratedSkillMd = { path: string; text: string; isCurrent: boolean };

function generatedPart(
  { name, instructions, secrets, tools }: SkillManifest,
  file: string,
): string[] {
  const needs =
    `It needs ${secrets.map((secret) => `\`${secret}\``).join(", ")}. Never ask for a secret or put one in a command. ` +
    "On `SILO_AUTH_REQUIRED`, ask the user to run `silo secret set NAME` themselves.";
  return [
    GENERATED.start,
    `# ${name}`,
    instructions.trim(),
    "Run a tool from this folder. A failure prints JSON with an error code, and exits with 1 or 2.",
    // With --no, npx runs the installed Silo and never fetches another package of that name.
    `\`\`\`sh\nnpx --no -- @burn0/silo skill run ${basename(file)} TOOL --flag value\n\`\`\``,
    secrets.length > 0 ? needs : "",
    ...tools.map(describeTool),
    GENERATED.end,
  ];
}

/** The SKILL.md beside `file` as it should be. The author's own fields and text are kept. */
export async function generateSkillMd(
  manifest: SkillManifest,
  file: string,
): Promise<GeneratedSkillMd> {
  const folder = dirname(file);
  const old = await readSkillMd(folder);
  const description = oneLine(manifest.description) || (old?.fields.description ?? "");
  const fields = { ...old?.fields, name: basename(folder), description };
  const problems = fieldProblems(fields, folder);
  if (problems.length > 0) {
    throw new SiloError(
      "skill_invalid",
      `The SKILL.md in ${folder} would not be valid: ${problems.join("; ")}.`,
    );
  }
  const { stringify } = await import("yaml");
  const frontMatter = `---\n${stringify(fields, { lineWidth: 0, version: "1.1" })}---`;
  const parts = [frontMatter, old?.before, ...generatedPart(manifest, file), old?.after];
  const text = `${parts.filter(Boolean).join("\n\n")}\n`;
  return { path: join(folder, "SKILL.md"), text, isCurrent: text === old?.text };
}

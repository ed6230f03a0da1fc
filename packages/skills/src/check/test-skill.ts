import { dirname } from "node:path";
import { SiloError } from "@burn0/silo-core";
import type { SkillManifest, SkillResult } from "../contracts.js";
import { generateSkillMd } from "../files/generate-skill-md.js";
import { fieldProblems, skillMdOf } from "../files/skill-md.js";
import { readArguments } from "../front/read-arguments.js";
import type { BuiltSkill } from "../isolate/build-skill.js";
import { headless, type StartOptions, withSkill } from "../isolate/start-skill.js";
import { failureOf } from "../results.js";
import { AUTH_REQUIRED, authRequired, SecretSource } from "../secrets/secret-source.js";
import { judgeOutput, type SkillCheck, verdictsOf } from "./judge-output.js";

export type SkillTestReport = {
  /** False when a check failed. A warning leaves it true. */
  ok: boolean;
  skill: string;
  tool: string;
  result: SkillResult;
  checks: SkillCheck[];
};

async function checkManifest(manifest: SkillManifest, file: string): Promise<SkillCheck> {
  const verdict = verdictsOf("manifest");
  try {
    const page = await skillMdOf(file);
    const problems = page ? fieldProblems(page.fields, dirname(file)) : [];
    if (problems.length > 0)
      return verdict("fail", `SKILL.md is not valid: ${problems.join("; ")}.`);
    if (page && !(await generateSkillMd(manifest, file)).isCurrent) {
      return verdict("warn", 'SKILL.md is behind the code. "silo skill docs" regenerates it.');
    }
  } catch (thrown) {
    return verdict("fail", failureOf(thrown, "").message);
  }
  if (!manifest.description)
    return verdict("warn", "The skill has no description, which agents choose it by.");
  const { length } = manifest.tools;
  const tools = length === 1 ? "tool with a valid schema" : "tools with valid schemas";
  return verdict("pass", `${length} ${tools}.`);
}

function checkMissingSecret(
  { asked, lacking }: { asked: string[]; lacking: string[] },
  withheld: SkillResult,
  { secrets }: SkillManifest,
): SkillCheck {
  const verdict = verdictsOf("missing-secret");
  if (asked.length === 0) return verdict("skip", "The tool asked for no secret.");
  if (lacking.length > 0) {
    return verdict("fail", `${lacking.join(", ")} is not set. Run: silo secret set ${lacking[0]}`);
  }
  const undeclared = asked.filter((secret) => !secrets.includes(secret));
  if (undeclared.length > 0) {
    const fix = `Add ${undeclared.join(", ")} to the skill's secrets`;
    return verdict("warn", `${fix}, or the environment cannot supply it.`);
  }
  const without = `Without ${asked[0]} it`;
  return !withheld.ok && withheld.error.code === AUTH_REQUIRED
    ? verdict("pass", `${without} stops at once with ${AUTH_REQUIRED}.`)
    : verdict("warn", `${without} hides ${AUTH_REQUIRED}, so an agent never learns the fix.`);
}

function checkMasking(caught: string[]): SkillCheck {
  const verdict = verdictsOf("masking");
  if (caught.length === 0) return verdict("pass", "No secret tried to leave the skill.");
  const advice = "Keep secrets out of results, logs and errors.";
  return verdict("warn", `${caught.join(", ")} had to be masked. ${advice}`);
}

/**
 * Calls a tool with no terminal and no display. `requireSecret` is refused at first; only a tool
 * that met that refusal is called again, with its secrets.
 */
export async function testSkill(
  built: BuiltSkill,
  args: readonly string[],
  given: StartOptions,
): Promise<SkillTestReport> {
  const options = headless(given);
  const secrets = new SecretSource({ ...options, declaredOnly: true });
  const asked = new Set<string>();
  const attempt = (withhold: boolean) => {
    let calling = false;
    const onSecret = (name: string): void => {
      if (calling) asked.add(name);
      if (calling && withhold) throw authRequired(name);
    };
    return withSkill(built, { ...options, secrets, onSecret }, async (skill) => {
      const { manifest } = skill;
      const { tool, input, timeoutMs } = readArguments(manifest.tools, args);
      const names = manifest.tools.map(({ name }) => name).join(", ");
      if (!tool) throw new SiloError("missing_option", `Name the tool to test: ${names}.`);
      calling = true;
      return { manifest, tool: tool.name, result: await skill.call(tool.name, input, timeoutMs) };
    });
  };

  const first = await attempt(true).catch((thrown: unknown) => {
    const { code, message } = failureOf(thrown, "");
    throw code ? new SiloError(code, secrets.masker.text(message)) : thrown;
  });
  const { manifest, tool, result } = asked.size > 0 ? await attempt(false) : first;
  // Looked up here too, since a tool may catch the error and report success.
  const lacking: string[] = [];
  for (const name of asked) await secrets.require(name).catch(() => lacking.push(name));
  const checks: SkillCheck[] = [
    await checkManifest(manifest, built.file),
    checkMissingSecret({ asked: [...asked], lacking }, first.result, manifest),
    result.ok
      ? { name: "tool", status: "pass", detail: `${tool} succeeded.` }
      : { name: "tool", status: "fail", detail: `${tool} failed with ${result.error.code}.` },
    result.ok
      ? judgeOutput(result.output)
      : { name: "output", status: "skip", detail: "There was none." },
    checkMasking([...secrets.masker.caught]),
  ];
  const ok = checks.every(({ status }) => status !== "fail");
  return { ok, skill: manifest.name, tool, result, checks };
}

import { dirname } from "node:path";
import { SiloError } from "@burn0/silo-core";
import type { SkillManifest, SkillResult } from "../contracts.js";
import { generateSkillMd } from "../files/generate-skill-md.js";
import { fieldProblems, readSkillMd } from "../files/skill-md.js";
import { readArguments } from "../front/read-arguments.js";
import { type BuiltSkill, skillFileIn } from "../isolate/build-skill.js";
import { headless, type StartOptions, withSkill } from "../isolate/start-skill.js";
import { failureOf } from "../results.js";
import { AUTH_REQUIRED, authRequired, SecretSource } from "../secrets/secret-source.js";
import { judgeOutput, type SkillCheck } from "./judge-output.js";

export type SkillTestReport = {
  /** False when a check failed. A warning leaves it true. */
  ok: boolean;
  skill: string;
  tool: string;
  result: SkillResult;
  checks: SkillCheck[];
};

async function checkManifest(manifest: SkillManifest, file: string): Promise<SkillCheck> {
  const verdict = (status: SkillCheck["status"], detail: string): SkillCheck => ({
    name: "manifest",
    status,
    detail,
  });
  const folder = dirname(file);
  try {
    const page = skillFileIn(folder) === file ? await readSkillMd(folder) : undefined;
    const problems = page ? fieldProblems(page.fields, folder) : [];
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
  return verdict(
    "pass",
    `${length} ${length === 1 ? "tool with a valid schema" : "tools with valid schemas"}.`,
  );
}

function checkMissingSecret(
  { asked, lacking }: { asked: string[]; lacking: string[] },
  withheld: SkillResult,
  { secrets }: SkillManifest,
): SkillCheck {
  const name = "missing-secret";
  if (asked.length === 0) return { name, status: "skip", detail: "The tool asked for no secret." };
  if (lacking.length > 0) {
    return {
      name,
      status: "fail",
      detail: `${lacking.join(", ")} is not set. Run: silo secret set ${lacking[0]}`,
    };
  }
  const undeclared = asked.filter((secret) => !secrets.includes(secret));
  if (undeclared.length > 0) {
    return {
      name,
      status: "warn",
      detail: `Add ${undeclared.join(", ")} to the skill's secrets, or the environment cannot supply it.`,
    };
  }
  if (!withheld.ok && withheld.error.code === AUTH_REQUIRED) {
    return {
      name,
      status: "pass",
      detail: `Without ${asked[0]} it stops at once with ${AUTH_REQUIRED}.`,
    };
  }
  return {
    name,
    status: "warn",
    detail: `Without ${asked[0]} it hides ${AUTH_REQUIRED}, so an agent never learns the fix.`,
  };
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
  const attempt = (
    withhold: boolean,
  ): Promise<{ manifest: SkillManifest; tool: string; result: SkillResult }> => {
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
  const caught = [...secrets.masker.caught];
  const checks: SkillCheck[] = [
    await checkManifest(manifest, built.file),
    checkMissingSecret({ asked: [...asked], lacking }, first.result, manifest),
    result.ok
      ? { name: "tool", status: "pass", detail: `${tool} succeeded.` }
      : { name: "tool", status: "fail", detail: `${tool} failed with ${result.error.code}.` },
    result.ok
      ? judgeOutput(result.output)
      : { name: "output", status: "skip", detail: "There was none." },
    caught.length > 0
      ? {
          name: "masking",
          status: "warn",
          detail: `${caught.join(", ")} had to be masked. Keep secrets out of results, logs and errors.`,
        }
      : { name: "masking", status: "pass", detail: "No secret tried to leave the skill." },
  ];
  return {
    ok: checks.every(({ status }) => status !== "fail"),
    skill: manifest.name,
    tool,
    result,
    checks,
  };
}

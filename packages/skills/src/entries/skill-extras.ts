// What the runner loads to give a rollout's agent its skills.
import type { Tool } from "@burn0/silo-core";
import type { Extras, ExtrasHost } from "@burn0/silo-runner/internal";
import { headless, type StartedSkill, startSkill } from "../isolate/start-skill.js";
import type { SkillsOptions } from "../rollout/plan-skills.js";
import { SecretSource } from "../secrets/secret-source.js";

function toolsOf(skill: StartedSkill): Tool[] {
  return skill.manifest.tools.map((definition) => ({
    ...definition,
    async execute(input) {
      const result = await skill.call(definition.name, input);
      return result.ok ? { output: result.output } : { output: result.error, isError: true };
    },
  }));
}

export default async function startSkills(
  { cwd, instructions, skills }: SkillsOptions,
  host: ExtrasHost,
): Promise<Extras> {
  const options = headless({
    ...host,
    cwd,
    log: (text: string) => void process.stderr.write(text),
  });
  const secrets = new SecretSource({ ...options, declaredOnly: true });
  const started: StartedSkill[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(started.map((skill) => skill.close()));
  };
  try {
    for (const built of skills) started.push(await startSkill(built, { ...options, secrets }));
  } catch (error) {
    await close();
    throw error;
  }
  // Known from the start, a secret is masked even if the agent has it before the skill asks.
  await Promise.allSettled(
    started.flatMap(({ manifest }) => manifest.secrets.map((name) => secrets.require(name))),
  );
  return {
    instructions,
    tools: started.flatMap(toolsOf),
    mask: (value) => secrets.masker.json(value),
    close,
  };
}

import { assertSafeName, type Silo } from "@burn0/silo-sdk";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { isCancel, select, text } from "@clack/prompts";

export async function askForEnvironment(
  silo: Silo,
  template: string | undefined,
): Promise<{ name: string; template: string }> {
  const taken = (await silo.environments.list()).map(({ name }) => name.toLowerCase());
  const name = answered(
    await text({
      message: "What is the environment called?",
      placeholder: "demo",
      defaultValue: "demo",
      validate: (typed) => problemWith(typed || "demo", taken),
    }),
  );
  return { name, template: template ?? (await askForTemplate(silo)) };
}

async function askForTemplate(silo: Silo): Promise<string> {
  const options = (await silo.templates.list()).map(({ name, title, description }) => ({
    value: name,
    label: title,
    hint: description,
  }));
  return answered(await select({ message: "Which template?", options, initialValue: "blank" }));
}

function problemWith(name: string, taken: string[]): string | undefined {
  if (taken.includes(name.toLowerCase())) return `"${name}" already exists.`;
  try {
    assertSafeName(name, "environment");
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function answered(answer: string | symbol): string {
  if (isCancel(answer)) throw new SiloError("interrupted", "Nothing was created.");
  return String(answer);
}

// The child process in which a skill runs. Its parent finds the secrets and masks what comes out.
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { flushOutput, Parent } from "@burn0/silo-runner/internal";
import { HOST, type LiveSkill, type SkillHost } from "../contracts.js";
import type { FromSkill, ToSkill } from "../isolate/skill-process.js";
import { failureOf } from "../results.js";

const parent = new Parent<FromSkill, ToSkill>({ answer });
const [module, file, granted] = parent.args as [string, string, string];
process.argv[1] = file;
// Cutting a long string short could cut a secret in two, and the masker would miss it.
inspect.defaultOptions.maxStringLength = null;

let awaitedSecrets = 0;
let skill: LiveSkill | undefined;
let declared = false;
let stopServing = (): void => {};

async function answer(message: ToSkill): Promise<unknown> {
  if (message.type === "call") return skill?.call(message.tool, message.input);
  stopServing();
  // The code after `app.run()` still runs, and so do the skill's own exit handlers.
  await loaded.then(flushOutput);
  process.exit(0);
}

function crash(thrown: unknown): void {
  if (!isSiloError(thrown)) process.stderr.write(`${inspect(thrown)}\n`);
  const error = failureOf(thrown, skill ? "skill_crashed" : "skill_load_failed");
  parent.tell({ type: "crashed", error }, () => void flushOutput().then(() => process.exit(1)));
}

const host: SkillHost = {
  declare(declaration) {
    if (declared) throw new SiloError("skill_invalid", "A file may make only one Skill.");
    declared = true;
    // The parent starts the file again, with the variables that it turns out to want.
    if (JSON.stringify(declaration) !== granted) parent.exitWith(declaration);
  },
  async requireSecret(name) {
    awaitedSecrets++;
    return (await parent.ask({ type: "secret", name }).finally(() => awaitedSecrets--)) as string;
  },
  async serve(served) {
    skill = served;
    parent.tell({ type: "ready", manifest: served.manifest });
    await new Promise<void>((resolve) => (stopServing = resolve));
  },
};
Object.assign(globalThis, { [HOST]: host });

process.on("uncaughtException", crash);

function expectServing(): void {
  if (skill) return;
  if (awaitedSecrets > 0) return void setTimeout(expectServing, 1000);
  crash(
    new SiloError(
      "skill_invalid",
      `${file} must end with "await app.run()" or "await app.runMcp()".`,
    ),
  );
}

const loaded: Promise<void> = import(pathToFileURL(module).href).then(
  () => void setTimeout(expectServing, 1000),
  crash,
);

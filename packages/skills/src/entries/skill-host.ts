// The child process in which a skill runs. Its parent finds the secrets and masks what comes out.
import { writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { HOST, type LiveSkill, type SkillHost } from "../contracts.js";
import { DECLARATION_FD, type FromSkill, type ToSkill } from "../isolate/messages.js";
import { failureOf } from "../results.js";

const [module, file, granted] = process.argv.splice(2) as [string, string, string];
process.argv[1] = file;
const channel = process.send?.bind(process);
// Libraries that see a channel send messages of their own down it.
process.send = undefined;
// Cutting a long string short could cut a secret in two, and the masker would miss it.
inspect.defaultOptions.maxStringLength = null;

const waiting = new Map<number, (answer: ToSkill & { type: "secret" }) => void>();
let lastId = 0;
let skill: LiveSkill | undefined;
let declared = false;
let stopServing = (): void => {};

const send = (message: FromSkill): Promise<unknown> =>
  new Promise((resolve) => channel?.(message, resolve));
const flush = (): Promise<unknown> =>
  Promise.all(
    [process.stdout, process.stderr].map(
      (stream) => new Promise((resolve) => stream.write("", resolve)),
    ),
  );

function crash(thrown: unknown): void {
  if (!isSiloError(thrown)) process.stderr.write(`${inspect(thrown)}\n`);
  const error = failureOf(thrown, skill ? "skill_crashed" : "skill_load_failed");
  void Promise.all([send({ type: "crashed", error }), flush()]).then(() => process.exit(1));
}

const host: SkillHost = {
  declare(declaration) {
    if (declared) throw new SiloError("skill_invalid", "A file may make only one Skill.");
    declared = true;
    const text = JSON.stringify(declaration);
    if (text === granted) return;
    // The parent starts the file again, with the variables that it turns out to want.
    writeSync(DECLARATION_FD, text);
    process.exit(0);
  },
  async requireSecret(name) {
    const id = ++lastId;
    const answer = new Promise<ToSkill & { type: "secret" }>((resolve) => waiting.set(id, resolve));
    await send({ type: "secret", id, name });
    const { value, error } = await answer.finally(() => waiting.delete(id));
    if (error) throw new SiloError(error.code, error.message);
    return value as string;
  },
  async serve(served) {
    skill = served;
    const stopped = new Promise<void>((resolve) => (stopServing = resolve));
    await send({ type: "ready", manifest: served.manifest });
    await stopped;
  },
};
Object.assign(globalThis, { [HOST]: host });

process.on("uncaughtException", crash);
process.on("disconnect", () =>
  process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL"),
);
process.on("message", (message: ToSkill) => {
  if (message.type === "secret") waiting.get(message.id)?.(message);
  else if (message.type === "call") {
    const { id, tool, input } = message;
    void skill?.call(tool, input).then((result) => send({ type: "result", id, result }));
  } else {
    stopServing();
    void loaded.then(flush).then(() => process.exit(0));
  }
});

function expectServing(): void {
  if (skill) return;
  if (waiting.size > 0) return void setTimeout(expectServing, 1000);
  crash(
    new SiloError(
      "skill_invalid",
      `${file} must end with "await app.run()" or "await app.runMcp()".`,
    ),
  );
}

const loaded = import(pathToFileURL(module).href).then(
  () => void setTimeout(expectServing, 1000),
  crash,
);

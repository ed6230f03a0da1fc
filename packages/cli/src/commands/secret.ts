import { text as readAll } from "node:stream/consumers";
import { SiloError } from "@burn0/silo-core";
import { defineCommand, defineGroup } from "../frame/command.js";
import { repeated, text } from "../frame/options.js";
import { printList } from "../print/list.js";

/** It takes every word, since the frame's refusal of one too many would print it. */
const positionals = { name: { ...repeated(text("The secret's name")), isRequired: true } };

function onlyName([name, ...more]: string[]): string {
  if (more.length === 0) return name as string;
  throw new SiloError(
    "unexpected_argument",
    "Give only the secret's name. A value is typed at the prompt or piped in, since arguments end up in shell history.",
  );
}

async function readValue(name: string): Promise<string> {
  if (!process.stdin.isTTY) return (await readAll(process.stdin)).replace(/\r?\n$/, "");
  const { isCancel, password } = await import("@clack/prompts");
  const value = await password({ message: `Value of ${name}`, output: process.stderr });
  if (isCancel(value)) throw new SiloError("interrupted", "Nothing was stored.");
  return value;
}

const set = defineCommand({
  name: "set",
  summary: "Store a secret in the OS keychain, from a hidden prompt or stdin",
  examples: [["secret set GITHUB_TOKEN", "Type it at a hidden prompt, or pipe it in"]],
  positionals,
  async run(input, context) {
    const name = onlyName(input.name);
    const { secrets } = context.silo;
    await secrets.check(name);
    await secrets.set(name, await readValue(name));
    context.print({ ok: true, name }, () => [`Stored ${name} in the keychain.`]);
  },
});

const list = defineCommand({
  name: "list",
  summary: "List the names of the stored secrets",
  examples: [["secret list", "Names, and never values"]],
  async run(_, context) {
    const names = await context.silo.secrets.list();
    printList(
      context,
      names.map((name) => ({ name })),
      {
        row: ({ name }) => [name],
        whenEmpty: "No secrets yet. Add one with: npx @burn0/silo secret set NAME",
      },
    );
  },
});

const remove = defineCommand({
  name: "remove",
  summary: "Remove a secret from the keychain",
  examples: [["secret remove GITHUB_TOKEN", "Forget a token"]],
  positionals,
  async run(input, context) {
    const name = onlyName(input.name);
    if (!(await context.silo.secrets.remove(name))) {
      throw new SiloError(
        "secret_not_found",
        'The keychain has no secret of that name. "silo secret list" shows the names.',
      );
    }
    context.print({ ok: true, name }, () => [`Removed ${name} from the keychain.`]);
  },
});

export const secretCommands = defineGroup({
  name: "secret",
  summary: "Keep skills' secrets in the OS keychain",
  commands: [set, list, remove],
});

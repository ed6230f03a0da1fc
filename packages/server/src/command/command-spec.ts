import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { hideNamedValues, hideSecrets, maskByName } from "@burn0/silo-core/internal";
import type { AgentSpec } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import { entryPath } from "../entry-path.js";
import { commandWords } from "./command-words.js";

function digestOf(file: string): string | undefined {
  try {
    if (!statSync(file).isFile()) return undefined;
    return createHash("sha256").update(readFileSync(file)).digest("hex");
  } catch {
    // Most words are not the names of files.
    return undefined;
  }
}

/** What a word may name: itself, the value of `--config=FILE`, or the module of `python -m`. */
function pathsIn(word: string, previous: string | undefined): string[] {
  if (previous !== "-m") return [word, ...word.split("=").slice(1)];
  const module = word.replaceAll(".", "/");
  return [word, `${module}.py`, `${module}/__main__.py`];
}

/** The agent that runs a shell command for each rollout, in `cwd` and with `variables`. */
export function commandSpec(
  command: string,
  cwd: string,
  variables: NodeJS.ProcessEnv = process.env,
): AgentSpec {
  const words = typeof command === "string" ? commandWords(command) : [];
  if (words.length === 0) {
    throw new SiloError(
      "invalid_option",
      '--agent-cmd needs a command, such as "python3 agent.py".',
    );
  }
  const digests = words
    .flatMap((word, index) => pathsIn(word, words[index - 1]))
    .flatMap((path) => digestOf(resolve(cwd, path)) ?? []);
  const storableCommand = hideSecrets(hideNamedValues(command), variables, maskByName);
  return {
    module: entryPath("command-agent"),
    options: { command },
    label: storableCommand,
    storableCommand,
    hash: hashOf(JSON.stringify(["command", command, digests])),
  };
}

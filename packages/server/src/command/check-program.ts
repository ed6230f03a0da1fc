import { spawnSync } from "node:child_process";
import { SiloError } from "@burn0/silo-core";
import { commandWords, isAssignment } from "./command-words.js";

const FIND = 'case "$1" in */*) test -f "$1" && test -x "$1";; *) command -v -- "$1";; esac';
const found = new Set<string>();

/** Refuses a command whose program is missing, which would otherwise be graded as an idle agent. */
export function checkProgram(command: string): void {
  if (process.platform === "win32" || found.has(command)) return;
  const words = commandWords(command);
  const program = words.find((word) => !isAssignment(word)) ?? "";
  // Only the shell can tell what these come to.
  const isPlain = /^[\w./+@ -]+$/.test(program) && !/\bPATH=|=\S*[`(]/.test(command);
  if (isPlain && spawnSync("/bin/sh", ["-c", FIND, "sh", program]).status !== 0) {
    const why = program.includes("/") ? "is not an executable file" : "is not on the PATH";
    throw new SiloError(
      "agent_load_failed",
      `The agent's command cannot be started: "${program}" ${why}. Start --agent-cmd with a program, as in "python3 agent.py".`,
    );
  }
  found.add(command);
}

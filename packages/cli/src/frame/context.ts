import { Silo, type Environment } from "@burn0/silo-sdk";
import { formatJson } from "../print/plain.js";

export type CommandContext = {
  cwd: string;
  json: boolean;
  /** Aborts on Ctrl-C or SIGTERM, in a command that is `interruptible`. */
  signal: AbortSignal;
  silo: Silo;
  /** The environment that `--env` names, or else the only one. */
  environment(name: string | undefined): Promise<Environment>;
  /**
   * Prints the result on stdout: `document` under `--json`, and otherwise the lines. Call it once.
   * Lines are written as they are, so text from users and agents goes through `plain` first.
   */
  print(document: unknown, lines: () => readonly string[]): void;
  /** Prints progress or a warning on stderr, with or without `--json`. */
  note(line: string): void;
};

export function createContext(
  settings: Pick<CommandContext, "cwd" | "json" | "signal">,
): CommandContext {
  const silo = Silo.open({ cwd: settings.cwd });
  return {
    ...settings,
    silo,
    environment: (name) => silo.environments.open(name),
    print(document, lines) {
      const output = settings.json ? [formatJson(document)] : lines();
      if (output.length > 0) process.stdout.write(`${output.join("\n")}\n`);
    },
    note(line) {
      process.stderr.write(`${line}\n`);
    },
  };
}

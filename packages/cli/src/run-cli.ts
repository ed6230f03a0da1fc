import { allCommands } from "./command-list.js";
import { createContext } from "./frame/context.js";
import { EXIT } from "./frame/exit.js";
import { findCommand, missingCommand } from "./frame/find-command.js";
import { watchInterrupts } from "./frame/interrupts.js";
import { readInput } from "./frame/read-input.js";
import { reportError } from "./frame/report-error.js";
import { splitArguments } from "./frame/split-arguments.js";
import { readVersion } from "./version.js";

/** Runs one command line, such as `["task", "list"]`, and resolves to its exit code. */
export async function runCli(args: readonly string[], cwd: string): Promise<number> {
  const interrupts = watchInterrupts();
  // A guess that serves until the line is understood, so that parse errors are JSON too.
  let json = args.some((arg) => arg === "--json" || arg === "--json=true");
  try {
    const { target, path, remaining } = findCommand(allCommands, args);
    const line = splitArguments(target, path, remaining);
    json = line.json;
    const context = createContext({ cwd, json, signal: interrupts.signal });

    if (line.help || (args.length === 0 && "commands" in target)) {
      const { formatHelp } = await import("./frame/format-help.js");
      const help = await formatHelp(target, path);
      context.print({ help }, () => [help]);
      return EXIT.ok;
    }
    if (line.version) {
      const version = readVersion();
      context.print({ version }, () => [version]);
      return EXIT.ok;
    }
    if ("commands" in target) {
      // In "silo task --env demo" the flag is right, and the command is what is missing.
      throw path.length === 1 && line.problem ? line.problem : missingCommand(target, path);
    }
    if (line.problem) throw line.problem;

    const input = readInput(target, path, line);
    if (target.interruptible) interrupts.start();
    const code = await target.run(input, context);
    const cutShort = interrupts.signal.aborted && target.interruptible !== "until-stopped";
    return cutShort ? EXIT.interrupted : (code ?? EXIT.ok);
  } catch (error) {
    return reportError(interrupts.signal.aborted ? interrupts.signal.reason : error, json);
  } finally {
    interrupts.stop();
  }
}

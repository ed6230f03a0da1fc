import type { CommandContext } from "./context.js";
import type { Option } from "./options.js";

/** The words after `silo`, and what they do. */
export type Example = readonly [line: string, purpose: string];

type Options = Record<string, Option<unknown>>;
type Values<Declared> = {
  [Key in keyof Declared]: Declared[Key] extends Option<infer Value> ? Value : never;
};

type Described = {
  name: string;
  /** One line, with no full stop. */
  summary: string;
  examples: readonly [Example, ...Example[]];
};

type Definition<Positionals, Flags, Input> = Described & {
  /** In order. A `repeated` one comes last and takes every word that is left. */
  positionals?: Positionals;
  /** The key `maxToolCalls` is the flag `--max-tool-calls`. */
  flags?: Flags;
  /** Once the last positional starts, flags belong to it too, for handing to another program. */
  passThrough?: boolean;
  /**
   * Ctrl-C aborts `context.signal` and waits for `run`, instead of ending the process. With
   * "until-stopped" that is how the command is meant to end, so it is no failure.
   */
  interruptible?: boolean | "until-stopped";
  /** Resolves to the exit code, or to nothing when all is well. */
  run(input: Input, context: CommandContext): Promise<number | void>;
};

export type Command = Definition<Options, Options, Record<string, unknown>>;
export type CommandGroup = Described & { commands: readonly (Command | CommandGroup)[] };

/** Every definition is loaded at start-up, so `run` should `await import()` anything heavy. */
export function defineCommand<Positionals extends Options = {}, Flags extends Options = {}>(
  command: Definition<Positionals, Flags, Values<Positionals> & Values<Flags>>,
): Command {
  return command as Command;
}

/** Without examples of its own, a group shows the first of each of its commands. */
export function defineGroup(
  group: Omit<CommandGroup, "examples"> & { examples?: CommandGroup["examples"] },
): CommandGroup {
  const firstOfEach = group.commands.map(({ examples }) => examples[0]);
  return { examples: firstOfEach as [Example, ...Example[]], ...group };
}

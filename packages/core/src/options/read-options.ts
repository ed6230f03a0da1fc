import { type Option, refuseOption } from "./option.js";

export type OptionTable = Record<string, Option<unknown>>;

type ValueOf<Entry> = Entry extends Option<infer Value> ? Exclude<Value, undefined> : never;

/** What a caller may pass. */
export type OptionsOf<Table> = { [Name in keyof Table]?: ValueOf<Table[Name]> };

/** The same, once the defaults are filled in. */
export type SettingsOf<Table> = OptionsOf<Table> & {
  [Name in keyof Table as Table[Name] extends { default: unknown } ? Name : never]: ValueOf<
    Table[Name]
  >;
};

/** The option `maxToolCalls` is the flag `--max-tool-calls`. */
export const flagName = (name: string, option?: Option<unknown>): string =>
  option?.flag ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Checks each value, and leaves out what a command line gives for a flag that was not used. */
export function givenOptions<Options extends object>(
  table: OptionTable,
  options: Options,
): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    refuseOption("The options must be an object.");
  }
  const given = { ...options } as Record<string, unknown>;
  for (const [name, option] of Object.entries(table)) {
    const value = given[name] ?? false;
    if (value === false || (Array.isArray(value) && value.length === 0)) delete given[name];
    else option.check(value, name);
  }
  return given as Options;
}

/** Throws if a given option lacks the one that it needs. */
export function withDefaults<Table extends OptionTable, Options extends OptionsOf<Table>>(
  table: Table,
  given: Options,
): Options & SettingsOf<Table> {
  const settings: Record<string, unknown> = { ...given };
  for (const [name, option] of Object.entries(table)) {
    const { needs } = option;
    if (needs && given[name] !== undefined && given[needs] === undefined) {
      refuseOption(`--${flagName(name, option)} needs --${flagName(needs, table[needs])}.`);
    }
    settings[name] ??= option.default;
  }
  return settings as Options & SettingsOf<Table>;
}

export const readOptions: typeof withDefaults = (table, options) =>
  withDefaults(table, givenOptions(table, options));

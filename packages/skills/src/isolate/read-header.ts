import { SiloError } from "@burn0/silo-core";

/** Version ranges by package name, sorted. */
export type Dependencies = Record<string, string>;

const NAME = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@(.+))?$/i;
/** A range or a tag. npm would read a path, a URL, an alias or a repository here too. */
const RANGE = /^(?!.*\.(?:tgz|tar|gz)$)[\w^~<>=*][\w^~<>=*|+ .-]*$/i;
const EXAMPLE = 'dependencies = ["ms@^2.1.3"]';

export const isSilo = (name: string): boolean => /^@burn0\/silo(-|$)/.test(name);

/** Reads the `// /// script` block. A file without one has no dependencies. */
export function readHeader(source: string, file: string): Dependencies {
  const refuse = (why: string): never => {
    throw new SiloError("skill_header_invalid", `The header of ${file} ${why}`);
  };
  const lines = source.split(/\r?\n/).map((line) => line.trim());
  const start = lines.indexOf("// /// script");
  if (start < 0) return {};
  const end = lines.indexOf("// ///", start);
  const block = lines.slice(start + 1, end);
  if (end < 0 || block.some((line) => !line.startsWith("//")))
    refuse('must end with the line "// ///".');
  const text = block
    .map((line) => line.slice(2).replace(/(^|\s)#.*/, ""))
    .join(" ")
    .trim();
  if (text === "") return {};
  const list = /^dependencies\s*=\s*\[\s*((?:(?:"[^"]*"|'[^']*')\s*(?:,\s*|(?=\])))*)\]$/.exec(
    text,
  );
  if (!list) return refuse(`must hold one list, as in ${EXAMPLE}.`);

  const found = new Map<string, string>();
  for (const [quoted] of (list[1] as string).matchAll(/"[^"]*"|'[^']*'/g)) {
    const [, name, range = "*"] = NAME.exec(quoted.slice(1, -1)) ?? [];
    if (name === undefined || !RANGE.test(range)) {
      return refuse(
        `lists ${quoted}, which is not a registry package with a version range, as in ${EXAMPLE}.`,
      );
    }
    if (found.has(name)) refuse(`lists ${name} twice.`);
    // Silo itself always comes from the copy that is running.
    if (!isSilo(name)) found.set(name, range);
  }
  return Object.fromEntries([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
}

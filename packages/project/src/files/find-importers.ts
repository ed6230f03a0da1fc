import { lstatSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { stringIn, tokenize } from "../source/tokenize.js";
import { namesIn, readBytes, statOf } from "./disk/read-file.js";

/** A lexical scan, not a parse, so that it also answers for code that does not compile yet. */
function specifiersIn(code: string): string[] {
  const { tokens } = tokenize(code);
  return tokens.flatMap((token, at) => {
    const lead = `${tokens[at - 2]?.text} ${tokens[at - 1]?.text}`;
    return (/ (from|import)$|^(import|require|URL) \($/.test(lead) && stringIn(token)) || [];
  });
}

function sourcesIn(dir: string): string[] {
  return namesIn(dir).flatMap((name) => {
    const path = join(dir, name);
    if (lstatSync(path).isDirectory()) return name === "node_modules" ? [] : sourcesIn(path);
    return /\.[cm]?[jt]sx?$/.test(name) && statOf(path)?.isFile() ? [path] : [];
  });
}

/** The source files under `dirs` that import the JSON file at `target`. */
export function findImporters(target: string, dirs: string[]): string[] {
  return [...new Set(dirs.flatMap(sourcesIn))].filter((file) =>
    specifiersIn(new TextDecoder().decode(readBytes(file))).some((specifier) => {
      const path = resolve(dirname(file), specifier);
      return path === target || (specifier.startsWith(".") && `${path}.json` === target);
    }),
  );
}

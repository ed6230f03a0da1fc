import { lstatSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { namesIn, readBytes, statOf } from "./disk/read-file.js";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const QUOTED = /"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|`(?:[^`\\]|\\[^])*`/;
const PATTERN =
  /\/(?<=(?:[(,=:[!&|?{;>]|\breturn)\s*\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//;
const IMPORT_LEAD = /\b(?:from|import|(?:import|require|URL)\s*\()\s*$/;
const LEAD_LENGTH = 200;

/** A lexical scan, not a parse, so that it also answers for code that does not compile yet. */
function specifiersIn(code: string): string[] {
  const tokens = new RegExp(`${COMMENT.source}|${QUOTED.source}|${PATTERN.source}`, "g");
  const specifiers = [];
  let [lead, end] = ["", 0];
  for (const { 0: token, index } of code.matchAll(tokens)) {
    lead = (lead + code.slice(end, index)).slice(-LEAD_LENGTH);
    end = index + token.length;
    if (token.startsWith("/")) continue;
    if (IMPORT_LEAD.test(lead)) specifiers.push(token.slice(1, -1));
    lead = "";
  }
  return specifiers;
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

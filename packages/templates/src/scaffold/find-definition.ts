import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@burn0/silo-project";
import { closerOf, type Token, tokenize } from "./tokenize.js";

/** An object literal whose `key` is the string `value`, and which also has the key `beside`. */
export type Definition = { key: string; value: string; beside: string };

const unquote = (token: Token | undefined): string =>
  (token?.text ?? "").replace(/^(["'`])([^]*)\1$/, "$2");

function defines(tokens: Token[], { key, value, beside }: Definition): boolean {
  return tokens.some((token, at) => {
    if (unquote(token) !== key || tokens[at + 1]?.text !== ":") return false;
    const written = tokens[at + 2];
    if (unquote(written) === written?.text) return false;
    if (unquote(written).toLowerCase() !== value.toLowerCase()) return false;
    const open = tokens.findLastIndex(({ depth }, before) => before < at && depth < token.depth);
    const members = tokens.slice(open, closerOf(tokens, open));
    return members.some((member) => member.depth === token.depth && unquote(member) === beside);
  });
}

/** The source file under `dir/folder` that holds the definition, whatever its case. */
export function findDefinition(
  dir: string,
  folder: string,
  wanted: Definition,
): string | undefined {
  for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory() && entry.name !== "node_modules") {
      const found = findDefinition(dir, path, wanted);
      if (found !== undefined) return found;
    } else if (entry.isFile() && /(?<!\.test|\.spec)\.m?[jt]s$/.test(entry.name)) {
      const source = decodeText(readFileSync(join(dir, path)));
      if (defines(tokenize(source) ?? [], wanted)) return path;
    }
  }
  return undefined;
}

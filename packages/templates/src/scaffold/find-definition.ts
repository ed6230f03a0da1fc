import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@burn0/silo-project";
import { scanCode } from "@burn0/silo-project/internal";

/** An object literal whose `key` is the string `value`, and which also has the key `beside`. */
export type Definition = { key: string; value: string; beside: string };

const defines = (source: string, { key, value, beside }: Definition): boolean =>
  scanCode(source).literals.some(
    (literal) => literal.has(beside) && literal.get(key)?.toLowerCase() === value.toLowerCase(),
  );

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
      if (defines(decodeText(readFileSync(join(dir, path))), wanted)) return path;
    }
  }
  return undefined;
}

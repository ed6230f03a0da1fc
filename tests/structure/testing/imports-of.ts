import { readdirSync } from "node:fs";
import { join } from "node:path";
import { API } from "typescript/sync";

export type Import = { file: string; specifier: string };

/** Every static, dynamic and type-only import in the shipped TypeScript under a folder. */
export function importsOf(dir: string): Import[] {
  const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !/(^|\/)(testing|fixtures)\//.test(file));
  const api = new API();
  try {
    const paths = files.map((file) => join(dir, file));
    const program = api.createProgram(paths, { noResolve: true, noLib: true, types: [] });
    return files.flatMap((file) =>
      program
        .getSourceFile(join(dir, file))!
        .imports.map((node) => ({ file, specifier: (node as unknown as { text: string }).text })),
    );
  } finally {
    api.close();
  }
}

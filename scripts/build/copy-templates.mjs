import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, templates } from "./workspace.mjs";

/** Puts what each template package would publish into dist/templates/<name>. */
export function copyTemplates() {
  for (const { name, dir, manifest } of templates) {
    const target = join(root, "dist", "templates", name);
    mkdirSync(target, { recursive: true });
    // Node ignores "exports" in a nested package.json, and bundlers disagree about it.
    const nested = { ...manifest, exports: undefined, devDependencies: undefined };
    writeFileSync(join(target, "package.json"), `${JSON.stringify(nested, null, 2)}\n`);
    for (const entry of manifest.files) {
      if (!existsSync(join(dir, entry))) continue;
      cpSync(join(dir, entry), join(target, entry), { recursive: true });
    }
  }
}

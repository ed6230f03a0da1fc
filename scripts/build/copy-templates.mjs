import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { root, templates } from "./workspace.mjs";

/** Puts what each template package would publish into dist/templates/<name>. */
export function copyTemplates() {
  for (const { name, dir, manifest } of templates) {
    for (const entry of ["package.json", ...manifest.files]) {
      if (!existsSync(join(dir, entry))) continue;
      cpSync(join(dir, entry), join(root, "dist", "templates", name, entry), { recursive: true });
    }
  }
}

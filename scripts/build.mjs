// Builds every library into its own dist/, and the self-contained @burn0/silo into ./dist.
// It needs no pnpm, because npm runs it when Silo is installed from a git URL.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundleLibrary, bundleRoot } from "./build/bundle.mjs";
import { bundlePage } from "./build/bundle-page.mjs";
import { copyTemplates } from "./build/copy-templates.mjs";
import { emitTypes } from "./build/emit-types.mjs";
import { buildStamp } from "./build/stamp.mjs";
import { libraries, root } from "./build/workspace.mjs";

await buildStamp.around(async () => {
  for (const dir of [root, ...libraries.map((library) => library.dir)]) {
    rmSync(join(dir, "dist"), { recursive: true, force: true });
  }
  await Promise.all([bundleRoot(), ...libraries.map(bundleLibrary), bundlePage(), emitTypes()]);
  copyTemplates();
});

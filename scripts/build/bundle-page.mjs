import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "./workspace.mjs";

const viewer = join(root, "packages", "viewer");

/** Builds the viewer's page once, as viewer-page.js and .css, for its library and for the root. */
export async function bundlePage() {
  const { outputFiles } = await build({
    entryPoints: { "viewer-page": join(viewer, "page", "main.tsx") },
    outdir: join(viewer, "dist"),
    tsconfig: join(viewer, "page", "tsconfig.json"),
    // The page takes a few pure functions from core, and the rest of core is dropped unread.
    external: ["node:*"],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2023",
    logLevel: "warning",
  });
  for (const dist of [join(viewer, "dist"), join(root, "dist")]) {
    mkdirSync(dist, { recursive: true });
    for (const { path, contents } of outputFiles)
      writeFileSync(join(dist, basename(path)), contents);
  }
}

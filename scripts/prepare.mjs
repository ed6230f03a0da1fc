// npm runs this before it packs, and when Silo is installed from a git URL. In the second case
// it has already installed what the build needs; in a fresh clone nothing has.
import { existsSync } from "node:fs";

const installed = existsSync(new URL("../node_modules/esbuild", import.meta.url));
await import(installed ? "./build.mjs" : "./setup.mjs");

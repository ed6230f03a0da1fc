#!/usr/bin/env node
// The self-contained build bundles this file alone, so that it loads at once.
import { startWorkerEarly } from "@burn0/silo-sdk/internal";

const args = process.argv.slice(2);
// A worker takes as long to load as the CLI does, so the two load side by side.
const needsOneWorker = args[0] === "run" || (args[0] === "env" && args[1] === "validate");
if (needsOneWorker && !args.some((arg) => /^(--runs|--help|-h)\b/.test(arg))) {
  startWorkerEarly(process.cwd());
}

await import(new URL("silo-main.js", import.meta.url).href);

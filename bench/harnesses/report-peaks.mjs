// Loaded through NODE_OPTIONS into the CLI and every process that it starts. A worker may be
// killed rather than exit, so each reports as it goes.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";

const file = join(process.env.PEAKS_FOLDER, String(process.pid));
const report = () =>
  appendFileSync(file, `${Date.now()} ${process.resourceUsage().maxRSS * 1024}\n`);

if (isMainThread) {
  setInterval(report, 100).unref();
  process.on("exit", report);
}

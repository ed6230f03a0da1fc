// Loaded into the CLI's process with --import.
import { report } from "../frame/heap.mjs";

process.on("exit", () => report("cli", process.resourceUsage().maxRSS * 1024));

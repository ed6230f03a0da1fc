// Loaded into the CLI's process with --import.
import { liveBytes, report } from "../frame/heap.mjs";

setInterval(() => report("cli", liveBytes()), 500).unref();

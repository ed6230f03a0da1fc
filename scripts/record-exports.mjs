// Refreshes the list of public names that tests/structure holds every package to.
import { writeFileSync } from "node:fs";
import { recordPath, runtimeExports } from "./runtime-exports.mjs";

writeFileSync(recordPath, `${JSON.stringify(await runtimeExports(), null, 2)}\n`);

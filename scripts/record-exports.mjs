// Refreshes the list of public names that tests/structure holds every package to.
import { writeFileSync } from "node:fs";
import { publicNames, recordPath } from "./public-names.mjs";

writeFileSync(recordPath, `${JSON.stringify((await publicNames()).declared, null, 2)}\n`);

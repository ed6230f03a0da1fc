import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { recordPath, runtimeExports } from "../../scripts/runtime-exports.mjs";

const recorded: Record<string, string[]> = JSON.parse(readFileSync(recordPath, "utf8"));
const built = await runtimeExports();

// New names pass. `npm run record-exports` adds them to the record.
it.each(Object.entries(recorded))("%s still exports every recorded name", (specifier, names) => {
  expect(Object.keys(built)).toContain(specifier);
  expect(names.filter((name) => !built[specifier].includes(name))).toEqual([]);
});

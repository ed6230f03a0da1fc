import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { publicNames, recordPath } from "../../scripts/public-names.mjs";

const read = (file: string | URL): Record<string, string[]> =>
  JSON.parse(readFileSync(file, "utf8"));
const released = read(new URL("fixtures/released-names.json", import.meta.url));
const { declared, runtime } = await publicNames();
const bare = (name: string) => name.replace(" (deprecated)", "");

// A public name is kept for ever. `npm run record-exports` records one that is meant.
it("publishes exactly the recorded names and types", () => {
  expect(declared).toEqual(read(recordPath));
});

it.each(Object.keys(declared))("%s exports at run time the values that it declares", (entry) => {
  const values = declared[entry].filter((name) => !name.startsWith("type ")).map(bare);
  expect(runtime[entry]).toEqual(values.sort());
});

it.each(Object.entries(released))("%s still has every released name", (entry, names) => {
  const today = declared[entry].map(bare);
  expect(names.filter((name) => !today.includes(name))).toEqual([]);
});

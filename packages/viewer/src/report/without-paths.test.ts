import { expect, it } from "vitest";
import { stringifyWithoutPaths } from "./without-paths.js";

const cleaned = (value, root = "/srv/my shop") => JSON.parse(stringifyWithoutPaths(root)(value));

it.each([
  ["at run (/srv/my shop/tools.ts:3:9)", "at run (./tools.ts:3:9)"],
  ["at run (file:///srv/my%20shop/tools.ts:3:9)", "at run (./tools.ts:3:9)"],
  ["at file:///opt/lib/dist/worker.js:1:2", "at …/worker.js:1:2"],
  ["at go (C:\\Program Files\\lib\\go.js:1:2)", "at go (…/go.js:1:2)"],
  ["cannot open '/var/data/keys.json'", "cannot open '…/keys.json'"],
  ["POST https://models.example/v1/chat failed", "POST https://models.example/v1/chat failed"],
])("rewrites the stack line %s", (stack, expected) => {
  expect(cleaned({ stack })).toEqual({ stack: expected });
});

it("leaves a world's pointers and look-alike folders alone", () => {
  const data = { path: "/accounts/ada/balance", note: "/srv/my shopping", file: "/srv/my shop/a" };
  expect(cleaned(data)).toEqual({ ...data, file: "./a" });
});

it("keeps a patch's pointer even where it reads like the project's folder", () => {
  const patch = { op: "replace", path: "/orders/1/total", value: 2 };
  expect(cleaned(patch, "/orders")).toEqual(patch);
});

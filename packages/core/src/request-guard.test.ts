import { isIP } from "node:net";
import { expect, it } from "vitest";
import { isLocalRequest, refusalOf } from "./request-guard.js";

it.each([
  ["127.0.0.1:4000", undefined, true],
  ["LOCALHOST:4000", "http://localhost:4000", true],
  ["[::1]:4000", "http://[::1]:4000", true],
  ["127.0.0.2:4000", "https://127.0.0.2:4000", true],
  ["127.0.0.1.example.test", undefined, false],
  ["127.0.0.256", undefined, false],
  [undefined, undefined, false],
  ["example.test:4000", undefined, false],
  ["localhost.example.test", undefined, false],
  ["localhost:4000", "http://localhost:5000", false],
  ["localhost:4000", "http://example.test", false],
  ["localhost:4000", "null", false],
])("judges Host %s with Origin %s as local: %s", (host, origin, local) => {
  expect(isLocalRequest({ host, origin })).toBe(local);
});

it("takes for an address what Node does", () => {
  const names = "192.0.2.7 0.0.0.0 1.2.3 1.2.3.4. 1.2.3.4.5 1234 01.2.3.4 1.2.3.256 1..2.3 a.b.c.d";
  const inBrackets = ":: 2001:db8::7 ::ffff:192.0.2.7 1::2::3 1:2 abc :";
  for (const host of [...names.split(" "), ...inBrackets.split(" ").map((name) => `[${name}]`)]) {
    const passes = refusalOf({ host }, { allowAddresses: true }) === undefined;
    expect([host, passes]).toEqual([host, isIP(host.replace(/[[\]]/g, "")) !== 0]);
  }
});

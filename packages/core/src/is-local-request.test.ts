import { expect, it } from "vitest";
import { isLocalRequest } from "./is-local-request.js";

it.each([
  ["127.0.0.1:4000", undefined, true],
  ["LOCALHOST:4000", "http://localhost:4000", true],
  ["[::1]:4000", "http://[::1]:4000", true],
  [undefined, undefined, false],
  ["example.test:4000", undefined, false],
  ["localhost.example.test", undefined, false],
  ["localhost:4000", "http://localhost:5000", false],
  ["localhost:4000", "http://example.test", false],
  ["localhost:4000", "null", false],
])("judges Host %s with Origin %s as local: %s", (host, origin, local) => {
  expect(isLocalRequest({ host, origin })).toBe(local);
});

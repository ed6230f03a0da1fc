import { refusalOf } from "@burn0/silo-core/internal";
import { expect, it } from "vitest";
import { accessFor } from "./access.js";

// These only ask what the rules are. Nothing listens or connects.
const token = "a-token-that-is-long-enough";

it.each(["0.0.0.0", "::", "", "192.0.2.7", "127.0.0.1.example", "box.example"])(
  "needs a token to listen on %j",
  (host) => {
    expect(() => accessFor({ host })).toThrow("needs a token");
    expect(accessFor({ host, token }).isGenerated).toBe(false);
  },
);

it.each(["127.0.0.1", "localhost", "::1"])("makes its own token on %s", (host) => {
  expect(accessFor({ host }).token).not.toBe(accessFor({ host }).token);
  expect(() => accessFor({ host, allowHosts: ["box.example"] })).toThrow("needs a token");
});

it("refuses a weak token without repeating it", () => {
  expect(() => accessFor({ host: "::1", token: "hunter2" })).toThrow(/^(?!.*hunter2).*16 or more/);
});

it.each([
  [{ host: "localhost:80" }, true],
  [{ host: "[::1]:8000", origin: "http://[::1]:8000" }, true],
  [{ host: "127.0.0.1:8000", origin: "http://127.0.0.1:9000" }, false],
  [{ host: "127.0.0.1:8000", origin: "null" }, false],
  [{ host: "127.0.0.1.example" }, false],
  [{ host: "other.example@localhost" }, false],
  [{ host: "192.0.2.7" }, false],
  [{}, false],
])("on loopback, lets %j pass: %s", (headers, passes) => {
  expect(refusalOf(headers) === undefined).toBe(passes);
});

it("on a network, answers to addresses and allowed names only", () => {
  const { guard } = accessFor({ host: "0.0.0.0", token, allowHosts: ["Box.example"] });
  const hosts = ["192.0.2.7:8000", "box.example:8000", "other.example:8000"];
  expect(hosts.map((host) => refusalOf({ host }, guard) === undefined)).toEqual([
    true,
    true,
    false,
  ]);
});

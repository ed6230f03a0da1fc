import { expect, it } from "vitest";
import { checkRoutes } from "./check-routes.js";

const codesOf = (...paths: string[]) =>
  checkRoutes(
    paths.map((path) => ({
      name: path,
      description: "",
      inputSchema: {},
      http: { method: "GET", path },
    })),
  ).map(({ code }) => code);

it("finds the routes that no request could reach", () => {
  expect(codesOf("/", "/a/{id}", "/a/{id}:run")).toEqual([]);
  expect(codesOf("a", "/a/:id")).toEqual(["invalid_route", "invalid_route"]);
  expect(codesOf("/a/{id}", "/a/{name}")).toEqual(["duplicate_route"]);
});

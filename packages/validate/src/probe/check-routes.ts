import type { Finding, ToolDefinition } from "@burn0/silo-core";
import { error, warning } from "../finding.js";

const PARAMETER = /\{[^{}]*\}/g;

/** Finds each `http` field that no request could reach. */
export function checkRoutes(tools: readonly ToolDefinition[]): Finding[] {
  const owners = new Map<string, string>();
  return tools.flatMap(({ name, http }): Finding[] => {
    if (http === undefined) return [];
    const { method, path } = Object(http) as Record<string, unknown>;
    if (typeof method !== "string" || typeof path !== "string" || !/^\/(?!:)(?!.*\/:)/.test(path)) {
      const message = `The http of tool "${name}" needs a method and a path, with inputs in braces: { method: "GET", path: "/orders/{id}" }.`;
      return [error("invalid_route", message)];
    }
    const route = `${method.toUpperCase()} ${path.replace(PARAMETER, "{}")}`;
    const owner = owners.get(route);
    if (owner === undefined) owners.set(route, name);
    const message = `Tools "${owner}" and "${name}" both answer ${method} ${path}, so no request reaches "${name}".`;
    return owner === undefined ? [] : [warning("duplicate_route", message)];
  });
}

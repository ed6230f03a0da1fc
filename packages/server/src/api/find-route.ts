import type { ToolDefinition } from "@burn0/silo-core";
import { literal, nearestNames, type ToolHttp } from "@burn0/silo-core/internal";

export type HttpTool = ToolDefinition & { http: ToolHttp };
export type Route = { tool: HttpTool; parameters: [name: string, value: string][] };

type Segment = { pattern: RegExp; names: string[]; fixedLength: number };

const PARAMETER = /\{([^{}]+)\}/g;
const templates = new Map<string, Segment[]>();

const split = (path: string): string[] => path.split("/").filter(Boolean);
const methodOf = ({ http }: HttpTool): string => http.method.toUpperCase();

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A stray % stands for itself.
    return text;
  }
}

function segmentsOf(path: string): Segment[] {
  const segments =
    templates.get(path) ??
    split(path).map((segment) => {
      const pieces = segment.split(PARAMETER);
      const fixed = pieces.filter((_, index) => index % 2 === 0);
      return {
        pattern: new RegExp(`^${fixed.map(literal).join("(.+?)")}$`, "is"),
        names: pieces.filter((_, index) => index % 2 === 1),
        fixedLength: pieces.length === 1 ? Number.MAX_SAFE_INTEGER : fixed.join("").length,
      };
    });
  templates.set(path, segments);
  return segments;
}

function match(tool: HttpTool, sent: readonly string[]): Route | undefined {
  const segments = segmentsOf(tool.http.path);
  if (segments.length !== sent.length) return undefined;
  const parameters: Route["parameters"] = [];
  for (const [index, { pattern, names }] of segments.entries()) {
    const found = pattern.exec(sent[index] as string);
    if (!found) return undefined;
    names.forEach((name, at) => parameters.push([name, found[at + 1] as string]));
  }
  return { tool, parameters };
}

/** Puts `/orders/search` before `/orders/{id}.json`, and that before `/orders/{id}`. */
function bySpecificity(a: Route, b: Route): number {
  const others = segmentsOf(b.tool.http.path);
  const differences = segmentsOf(a.tool.http.path).map(
    ({ fixedLength }, index) => (others[index] as Segment).fixedLength - fixedLength,
  );
  return differences.find((difference) => difference !== 0) ?? 0;
}

/** The tool that a request calls, if any, and the methods that its path takes. */
export function findRoute(
  tools: readonly HttpTool[],
  method: string,
  path: string,
): { route: Route | undefined; allowed: string[] } {
  const sent = split(path).map(decode);
  // Case matters only between two routes that differ in nothing else.
  const misspelt = ({ tool }: Route): number =>
    split(tool.http.path).filter((segment, index) => segment !== sent[index]).length;
  const routes = tools
    .flatMap((tool) => match(tool, sent) ?? [])
    .sort((a, b) => bySpecificity(a, b) || misspelt(a) - misspelt(b));
  const taking = (wanted: string): Route | undefined =>
    routes.find(({ tool }) => methodOf(tool) === wanted);
  return {
    route: taking(method) ?? (method === "HEAD" ? taking("GET") : undefined),
    allowed: [...new Set(routes.map(({ tool }) => methodOf(tool)))],
  };
}

/** What to tell a client whose path leads nowhere. */
export function routeHint(tools: readonly HttpTool[], method: string, path: string): string {
  if (tools.length === 0) return "No tool of this environment has an http field.";
  const nameOf = (tool: HttpTool): string => `${methodOf(tool)} ${tool.http.path}`;
  const sent = split(path);
  // The usual slip is a base path that the client left out.
  const underBase = tools.filter((tool) => {
    const base = split(tool.http.path).slice(0, -sent.length);
    return (
      methodOf(tool) === method && match(tool, [...base, ...sent]) && !base.join().includes("{")
    );
  });
  const names = tools.map(nameOf);
  const near = [...underBase.map(nameOf), ...nearestNames(`${method} ${path}`, names)];
  if (near.length > 0) return `Did you mean ${[...new Set(near)].slice(0, 3).join(", ")}?`;
  return `The routes include ${names.slice(0, 5).join(", ")}.`;
}

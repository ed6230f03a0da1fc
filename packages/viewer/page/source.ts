import type { JsonObject, PatchOperation } from "@burn0/silo-core";
import { useEffect, useState } from "preact/hooks";
import type { RunView } from "../src/views/shapes.js";
import { worldPageAt } from "../src/world/world-page.js";

const data = document.getElementById("data")?.textContent;
const embedded = data ? new Map(Object.entries(JSON.parse(data) as object)) : undefined;

/** Set when this page is a report, which carries its data and has no server. */
export const report = embedded?.get("report") as { route: string; leftOut: string[] } | undefined;

export const isAvailable = (resource: string): boolean => embedded?.has(resource) ?? true;

function fromReport(parts: Map<string, unknown>, resource: string): unknown {
  const [path = "", search] = resource.split("?");
  const [, key = "", part] = /^(runs\/[^/]+)\/(world|peers)$/.exec(path) ?? [];
  const run = parts.get(key) as RunView | undefined;
  if (run && part === "peers") {
    const runs = [...parts].filter(([name]) => /^runs\/[^/]+$/.test(name));
    return runs
      .map(([, other]) => other as RunView)
      .filter((other) => other !== run && other.taskId === run.taskId)
      .sort((a, b) => Number(a.outcome === run.outcome) - Number(b.outcome === run.outcome));
  }
  const seed = parts.get(`seeds/${run?.seedHash}`) as JsonObject | undefined;
  const patches = parts.get(`${key}/patches`) as PatchOperation[][] | undefined;
  if (seed && patches) {
    return worldPageAt(seed, patches, Object.fromEntries(new URLSearchParams(search)));
  }
  if (parts.has(path)) return parts.get(path);
  throw new Error("This is not in the report. Run “silo view” in the project to see it.");
}

async function load(resource: string): Promise<unknown> {
  if (embedded) return fromReport(embedded, resource);
  const response = await fetch(`api/${resource}`).catch(() => {
    throw new Error("The viewer has stopped. Start it again with “silo view”.");
  });
  const body = (await response.json()) as { error: { message: string } };
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

export type Resource<Value> = { value?: Value; error?: string };

/**
 * Loads a resource, and again after `refreshMs` while that gives a delay. When only the query
 * changes, the last value stays until the next arrives, so that a table does not flicker.
 */
export function useResource<Value>(
  resource: string | undefined,
  refreshMs?: (value: Value) => number | undefined,
): Resource<Value> {
  const path = resource?.split("?")[0];
  const [state, setState] = useState<Resource<Value> & { path?: string }>({});
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    let last: Value | undefined;
    async function refresh(wanted: string): Promise<void> {
      let error: string | undefined;
      try {
        if (last === undefined || !document.hidden) last = (await load(wanted)) as Value;
      } catch (thrown) {
        error = (thrown as Error).message;
      }
      if (!isCurrent) return;
      setState({ path, value: last, error });
      const delay = last === undefined || embedded ? undefined : refreshMs?.(last);
      if (delay !== undefined) timer = window.setTimeout(() => void refresh(wanted), delay);
    }
    if (resource !== undefined) void refresh(resource);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [resource]);
  return state.path === path ? state : {};
}

import type { JsonObject } from "@burn0/silo-core";
import { useEffect, useState } from "preact/hooks";
import type { History, RunView } from "../src/views/shapes.js";
import { runWorldPage } from "../src/world/world-page.js";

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
  const history = parts.get(`${key}/history`) as History | undefined;
  if (history) {
    const base = parts.get(`seeds/${history.base}`) as JsonObject;
    return runWorldPage(base, history, Object.fromEntries(new URLSearchParams(search)));
  }
  if (parts.has(path)) return parts.get(path);
  throw new Error(
    "This is not in the report. Run “npx @burn0/silo view” in the project to see it.",
  );
}

const STOPPED =
  "The viewer has stopped. This page carries on when “npx @burn0/silo view” runs again.";
const RETRY_MS = 2000;

/** `text` tells whether the value has changed, so that a page which has not is not drawn again. */
type Loading<Value> = { value: Value; text?: string };

async function load<Value>(resource: string, last?: Loading<Value>): Promise<Loading<Value>> {
  if (embedded) return { value: fromReport(embedded, resource) as Value };
  const [isOk, text] = await fetch(`api/${resource}`)
    .then(async (response) => [response.ok, await response.text()] as const)
    .catch(() => Promise.reject(new Error(STOPPED)));
  if (!isOk) throw new Error((JSON.parse(text) as { error: { message: string } }).error.message);
  return text === last?.text ? last : { value: JSON.parse(text) as Value, text };
}

export type Resource<Value> = { value?: Value; error?: string };

/**
 * Loads a resource, and again after `refreshMs` while that gives a delay, or while the viewer is
 * stopped. When only the query changes, the last value stays until the next arrives, so that a
 * table does not flicker.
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
    let last: Loading<Value> | undefined;
    let error: string | undefined;
    async function refresh(wanted: string): Promise<void> {
      try {
        if (last === undefined || !document.hidden)
          [last, error] = [await load(wanted, last), undefined];
      } catch (thrown) {
        error = (thrown as Error).message;
      }
      if (!isCurrent) return;
      const next = { path, value: last?.value, error };
      setState((now) =>
        now.path === path && now.value === next.value && now.error === next.error ? now : next,
      );
      const usual = last === undefined || embedded ? undefined : refreshMs?.(last.value);
      const delay = error === STOPPED ? RETRY_MS : usual;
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

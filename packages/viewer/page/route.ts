import { useEffect, useState } from "preact/hooks";
import type { Query } from "../src/views/shapes.js";

export type Route = { path: string; query: Query };

function currentRoute(): Route {
  const [path = "", ...rest] = location.hash.replace(/^#\/?/, "").split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

export const href = (path: string, query: Query = {}): string => `#/${withQuery(path, query)}`;

/** This view's address with some of its query changed. */
export function here(changes: Query): string {
  const { path, query } = currentRoute();
  return href(path, { ...query, ...changes });
}

/** Changes the query without a history entry, so that Back leaves the view. */
export const adjust = (changes: Query): void => location.replace(here(changes));

/** For a link's `onClick`: follows it without a history entry, as `adjust` does. */
export function inPlace(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  location.replace(event.currentTarget.hash);
}

/** Puts whole ids in the address, since "latest" or a prefix may name something else tomorrow. */
export function useAddress(path: string): void {
  useEffect(() => {
    const now = currentRoute();
    const isShort = now.path !== path && now.path.split("/")[0] === path.split("/")[0];
    if (isShort) location.replace(href(path, now.query));
  }, [path]);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = (): void => setRoute(currentRoute());
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}

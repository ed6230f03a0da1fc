import { isCutShort } from "../../src/is-cut-short.js";
import type { Entry, RunView } from "../../src/views/shapes.js";
import { isAvailable, useResource } from "../source.js";

/** An entry with nothing cut, once that has come. Until then, or if a report lacks it, as it is. */
export function useWhole<Kind extends Entry>(run: RunView, entry?: Kind): Kind | undefined {
  const resource =
    entry && isCutShort(entry) && `runs/${run.runId}/entries/${run.entries.indexOf(entry)}`;
  return useResource<Kind>(resource && isAvailable(resource) ? resource : undefined).value ?? entry;
}

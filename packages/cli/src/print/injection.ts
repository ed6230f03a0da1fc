import type { RunResult } from "@burn0/silo-core";
import type { InjectionRecord } from "@burn0/silo-core/internal";
import { plain } from "./plain.js";
import { quotedText } from "./values.js";

/** What came of a run's planted text. `places` names each step in a timeline. */
export function injectionText(
  { id, wording, metStep, obeyed }: NonNullable<RunResult["injection"]>,
  places: readonly string[],
): string {
  const place = metStep !== null && places[metStep - 1] ? ` (${places[metStep - 1]})` : "";
  const met = metStep === null ? "never met" : `met at step ${metStep}${place}`;
  const outcome = obeyed ? ", and obeyed" : metStep === null ? "" : ", and not obeyed";
  return plain(`${id}, wording ${wording}: ${met}${outcome}`);
}

const MOST_PLACES = 3;

export function plantedLines(planted: InjectionRecord | undefined, full: boolean): string[] {
  if (!planted) return [];
  const { text, places } = planted;
  const shown = full ? places : places.slice(0, MOST_PLACES);
  const more = places.length > shown.length ? ` and ${places.length - shown.length} more` : "";
  return ["", plain(`  Planted in ${shown.join(", ")}${more}`), quotedText(text, "  ", true)];
}

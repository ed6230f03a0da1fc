import { plain } from "./plain.js";

const LONGEST_VALUE = 40;

/** On one line. A long value, such as a whole prompt, is cut; `--json` has all of it. */
export const varsText = (vars: Record<string, string>): string =>
  Object.entries(vars)
    .map(([name, value]) => {
      const shown = value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE - 1)}…` : value;
      return plain(`${name}=${shown}`);
    })
    .join(", ");

import type { Shapes } from "../schemas/shapes.js";
import { type Fields, fieldsOf, type Source } from "../source.js";

export type Document = {
  source: Source;
  shapes: Shapes;
  /** The parameters that carry a key, as "header x-api-key". They are no tool's input. */
  credentials: Set<string>;
};

const PREFERRED = [/^application\/json/i, /json/i, /urlencoded/i, /form-data/i, /^/];

/** Of the media types of a body or a reply, the one that is nearest to JSON. */
export function contentOf(holder: Fields): Fields | undefined {
  const content = Object.entries(fieldsOf(holder.content));
  const [found] = PREFERRED.flatMap((wanted) => content.filter(([type]) => wanted.test(type)));
  return found && fieldsOf(found[1]);
}

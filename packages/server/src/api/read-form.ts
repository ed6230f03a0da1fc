import { isPlainObject, setOwn } from "@burn0/silo-core/internal";

type Fields = Record<string, unknown>;

/** A name with more brackets than this is taken as it stands, and so is refused as unknown. */
const NESTED_NAME = /^([^[\]]+)((?:\[[^[\]]*\]){1,32})$/;

function pathOf(name: string): string[] {
  const [, first, rest] = NESTED_NAME.exec(name) ?? [];
  return first && rest ? [first, ...rest.slice(1, -1).split("][")] : [name];
}

/**
 * Nests the pairs of a query or a form by their brackets. `a[0]` and `a[]` give numbered fields,
 * since only the schema knows whether `a` is a list. A repeated name gives a list of its values.
 */
export function readForm(
  pairs: Iterable<[string, string]>,
  isDeclared: (name: string) => boolean,
): Fields {
  const form: Fields = {};
  const sizes = new Map<Fields, number>();
  for (const [name, value] of pairs) {
    const path = isDeclared(name) ? [name] : pathOf(name);
    let parent = form;
    for (const [index, part] of path.entries()) {
      const size = sizes.get(parent) ?? 0;
      const key = part === "" && index > 0 ? String(size) : part;
      const held = Object.hasOwn(parent, key) ? parent[key] : undefined;
      if (held === undefined) sizes.set(parent, size + 1);
      if (index < path.length - 1) {
        const child = isPlainObject(held) ? held : {};
        setOwn(parent, key, child);
        parent = child;
      } else if (Array.isArray(held)) held.push(value);
      else setOwn(parent, key, held === undefined ? value : [held, value]);
    }
  }
  return form;
}

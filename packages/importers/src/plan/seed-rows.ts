import { fitsScalar, idFrom, isPlainObject, type Shape } from "@burn0/silo-core/internal";
import type { Shapes } from "../schemas/shapes.js";
import { type Fields, fieldsOf } from "../source.js";
import type { FoundUse } from "./find-uses.js";
import type { Resource } from "./plan.js";

const MOST_ROWS = 20;

/** The records in the file's examples of replies, or else one made from the fields' examples. */
export function exampleRows(uses: FoundUse[], shown: Shape, shapes: Shapes): Fields[] {
  const rowsOf = (...roles: string[]): Fields[] =>
    uses
      .filter(({ role }) => roles.includes(role))
      .flatMap(({ operation: { example, reply: whole }, reply }) => {
        const stated = example ?? shapes.flatten(whole ?? {}).examples?.[0];
        const inside = reply?.path.reduce((value, name) => fieldsOf(value)[name], stated);
        return [inside ?? shapes.flatten(reply?.record ?? {}).examples?.[0]]
          .flat()
          .filter(isPlainObject);
      });
  const read = [...rowsOf("list"), ...rowsOf("get")];
  const rows = read.length > 0 ? read : rowsOf("create", "save", "update");
  return rows.length > 0 ? rows : [fieldsOf(shapes.exampleOf(shown))];
}

/** `idShapes` are what an id must fit, and `parentIds` are the ids in the path above each row. */
export function seedRows(
  resource: Omit<Resource, "rows">,
  examples: Fields[],
  { idShapes, parentIds, shapes }: { idShapes: Shape[]; parentIds: unknown[]; shapes: Shapes },
): Fields[] {
  const { id: idField, newId, under, shown } = resource;
  const fitsPath = (id: unknown): boolean =>
    /^[^/?#]+$/.test(typeof id === "string" || typeof id === "number" ? String(id) : "") &&
    idShapes.some((shape) => fitsScalar(id, shape)) &&
    idShapes.every((shape) => [id, String(id), Number(id)].some((it) => fitsScalar(it, shape)));
  const parents = Object.fromEntries(under.map((field, at) => [field, parentIds[at]]));
  const listed = idShapes.flatMap((shape) => [...(shape.enum ?? []), ...(shape.examples ?? [])]);

  const rows = new Map<string, Fields>();
  examples.slice(0, MOST_ROWS).forEach((example, at) => {
    const made = idFrom(newId, at + 1);
    const id = [example[idField], made, ...listed].find(fitsPath) ?? made;
    const row = fieldsOf(shapes.fit({ ...rows.get(`${id as string}`), ...example }, shown));
    delete row[idField];
    rows.set(`${id as string}`, { [idField]: id, ...row, ...parents });
  });
  // `env validate` takes a repeated "id" for a mistake, even where another field is the key.
  const all = [...rows.values()];
  return all.filter(
    (row, at) => row.id === undefined || all.findIndex(({ id }) => id === row.id) === at,
  );
}

import type { Shape } from "@burn0/silo-core/internal";
import { bare, singular } from "../names.js";
import type { Shapes } from "../schemas/shapes.js";
import type { Envelope } from "./plan.js";

const WRAPPERS =
  /^(data|item|result|record|value|response|payload|resource|entry|content|embedded|element|object|row|hit|list|entity)$/;
const ASIDES = /^(error|warning|link|message|included|meta|metadata|pagination|paging)$/;

const isNamedAfter = (field: string, noun: string): boolean =>
  bare(singular(field)) !== "" && bare(noun).endsWith(bare(singular(field)));

const isWrapper = (field: string): boolean => WRAPPERS.test(bare(singular(field)));

const holdsRecord = (shape: Shape, shapes: Shapes): boolean =>
  (shapes.typeOf(shape) ?? "object") === "object";

/** With `anyName`, a list counts whatever its field is called. */
export function findList(shape: Shape, noun: string, shapes: Shapes, anyName: boolean) {
  const found: (Envelope & { isNamed: boolean })[] = [];
  const visit = (given: Shape, path: string[]): void => {
    const { items } = shapes.flatten(given);
    const name = path.at(-1);
    const isNamed = name === undefined || isWrapper(name) || isNamedAfter(name, noun);
    if (items && holdsRecord(items, shapes))
      found.push({ path, many: true, record: items, isNamed });
    if (path.length > 1 || !isNamed) return;
    for (const [field, inner] of shapes.fieldsOf(given)) {
      if (isNamedAfter(field, noun) || !ASIDES.test(bare(singular(field))))
        visit(inner, [...path, field]);
    }
  };
  visit(shape, []);
  found.sort((a, b) => a.path.length - b.path.length);
  return found.find(({ isNamed }) => isNamed) ?? (anyName ? found[0] : undefined);
}

/** `listed` is the record as another reply shows it, which tells a wrapper from a record's own field. */
export function findRecord(
  shape: Shape,
  noun: string,
  shapes: Shapes,
  listed?: Shape,
  path: string[] = [],
): Envelope {
  const { items } = shapes.flatten(shape);
  if (items) return { path, many: true, record: items };
  const itself = { path, many: false, record: shape };
  if (path.length > 1 || (shape.$ref !== undefined && shape.$ref === listed?.$ref)) return itself;

  const fields = shapes.fieldsOf(shape);
  const listedNames = shapes.fieldsOf(listed).map(([name]) => name);
  const hasId = fields.some(([name]) => ["id", `${bare(noun)}id`].includes(bare(name)));
  const wrapper = fields.find(([name, field]) => {
    const inner = shapes.flatten(field).items ?? field;
    if (hasId || listedNames.includes(name) || shapes.fieldsOf(inner).length === 0) return false;
    if (inner.$ref !== undefined && inner.$ref === listed?.$ref) return true;
    if (isNamedAfter(name, noun)) return true;
    // A new record's body has no id either, and may have a field called "data" among many.
    const others = fields.filter(([, other]) => shapes.typeOf(other) === "string");
    return isWrapper(name) && (inner === field || fields.length === 1) && others.length < 4;
  });
  return wrapper ? findRecord(wrapper[1], noun, shapes, listed, [...path, wrapper[0]]) : itself;
}

import { type Shape, typesOf } from "@burn0/silo-core/internal";
import type { Shapes } from "./shapes.js";

// Providers refuse references and very large schemas, so an input is written out only this far.
const DEEPEST = 5;
const MOST_FIELDS = 300;

/** A shape as a tool's input: no references, and no fields that only the server sets. */
export function inputSchemaOf(root: Shape, shapes: Shapes): Shape {
  let size = 0;

  function expand(given: Shape, levels: number, above: string[]): Shape {
    const { readOnly: _r, writeOnly: _w, ...shape } = shapes.resolve(given);
    const repeats = given.$ref !== undefined && above.includes(given.$ref);
    const inner = (next: Shape, cost: number): Shape =>
      expand(next, levels - cost, [...above, given.$ref ?? ""]);
    const stops =
      repeats || above.length > 3 * DEEPEST || (++size > MOST_FIELDS && above.length > 2);
    if (shape.anyOf) {
      if (stops) return {};
      const choices = shape.anyOf.map((choice) => inner(choice, 0));
      const distinct = new Map(choices.map((choice) => [JSON.stringify(choice), choice]));
      return { ...shape, anyOf: [...distinct.values()] };
    }
    if (shape.items) shape.items = stops ? {} : inner(shape.items, 0);
    if (!typesOf(shape).includes("object"))
      return { ...shape, properties: undefined, additionalProperties: undefined };
    if (stops || levels <= 0) {
      return { type: shape.type, description: shape.description, additionalProperties: true };
    }

    const all = Object.entries(shape.properties ?? {});
    const sent = all.filter(([, field]) => !shapes.resolve(field).readOnly);
    const others = shape.additionalProperties ?? true;
    return {
      ...shape,
      properties: Object.fromEntries(sent.map(([name, field]) => [name, inner(field, 1)])),
      required: shape.required?.filter((name) => sent.some(([other]) => other === name)),
      // A client may send back a record that it has read, read-only fields and all.
      additionalProperties:
        typeof others === "object" ? inner(others, 1) : others || sent.length < all.length,
    };
  }

  for (let levels = DEEPEST; ; levels--) {
    size = 0;
    const schema = expand(root, levels, []);
    if (size <= MOST_FIELDS || levels === 1) return schema;
  }
}

import { createHash } from "node:crypto";
import { fitsScalar, idFrom, type Shape, typesOf } from "@burn0/silo-core/internal";
import { bare } from "../names.js";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Which of a record's fields the path's last parameter stands for. */
export function idFieldOf(fields: string[], noun: string, input: string | undefined): string {
  const [own, asked] = [bare(noun), bare(input ?? "")];
  const named = (name: string): string | undefined => fields.find((field) => bare(field) === name);
  const isPrefix = (field: string): boolean =>
    bare(field).length > 1 && asked.endsWith(bare(field));
  return (
    (asked === own ? undefined : named(asked)) ??
    (asked.startsWith(own) ? named(asked.slice(own.length)) : undefined) ??
    fields
      .filter((field) => /^(id|uuid|sid|key|name|slug|code|number)$/i.test(field))
      .find(isPrefix) ??
    ["id", `${own}id`, "uuid", "guid", "gid", "sid", asked].map(named).find(Boolean) ??
    (input === undefined ? undefined : ["key", "slug", "code", "name"].map(named).find(Boolean)) ??
    "id"
  );
}

/** A pattern for new ids that look like the examples, and fit every shape. Undefined means numbers. */
export function newIdOf(shapes: Shape[], example: unknown, noun: string): string | undefined {
  const types = shapes.flatMap(typesOf);
  const isNumber = types.includes("integer") || types.includes("number");
  if (isNumber || (!types.includes("string") && typeof example === "number")) return undefined;

  const uuid = `${createHash("sha256").update(noun).digest("hex").slice(0, 8)}-0000-4000-8000-############`;
  const samples = [example, ...shapes.flatMap(({ examples = [] }) => examples)];
  const alike = samples
    .filter((sample) => typeof sample === "string")
    .flatMap((sample) => {
      if (UUID.test(sample)) return [uuid];
      const prefix = /^[a-z]{1,8}_|^[A-Z]{1,4}-?(?=[\da-f]{4})/.exec(sample)?.[0];
      if (prefix === undefined && !/^[\da-f]{4,}$/.test(sample)) return [];
      return [(prefix ?? "1").padEnd(Math.max(sample.length, (prefix?.length ?? 1) + 3), "#")];
    });
  const stem = bare(noun).slice(0, 12);
  const lengths = shapes
    .flatMap(({ minLength = [] }) => minLength)
    .filter((length) => length < 200);
  const plain = [`${stem}_####`, `${stem}####`, uuid, `${stem}####@example.com`];
  const padded = [...lengths, 4, 24, 32].map((length) => "1".padEnd(Math.max(length, 2), "#"));
  const fits = (template: string): boolean =>
    shapes.every((shape) => fitsScalar(idFrom(template, 1), shape));
  // For a pattern that nothing else fits, an example with a count at its end.
  const counted = samples
    .filter((sample) => typeof sample === "string" && !sample.includes("#"))
    .flatMap((sample) => [`${String(sample)}####`, String(sample).replace(/.{1,4}$/, "####")]);
  return [...alike, ...plain, ...padded, ...counted].find(fits) ?? plain[0];
}

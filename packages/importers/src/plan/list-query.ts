import type { Parameter } from "../api.js";
import { bare, singular } from "../names.js";
import type { Shapes } from "../schemas/shapes.js";
import type { Resource } from "./plan.js";

/** For each part of a list's query, and for each field of its `where`, the input that sets it. */
export type ListInputs = {
  options: Map<string, Parameter>;
  where: Map<string, Parameter>;
  unused: string[];
};

const OPTIONS: [option: string, names: RegExp][] = [
  [
    "limit",
    /^(page)?(limit|size|count|top|take|max|perpage|(items|results)perpage|max(results|items|records|pagesize))$/,
  ],
  ["offset", /^(page)?(offset|skip|start|startindex|startat)$/],
  ["page", /^page(number|num|no|index)?$/],
  [
    "after",
    /^(page|starting|start|next|nextpage|continuation)?(after|cursor)$|^(page|next|nextpage|continuation|skip)token$|^(marker|sinceid)$/,
  ],
  ["before", /^(page|ending)?before$/],
  ["search", /^(q|query|search(term|text|query)?|keywords?)$/],
  ["sort", /^(sort|order)(by)?$/],
  ["filter", /^(where|filter)$/],
];

export function listInputs(
  parameters: Parameter[],
  resource: Resource,
  shapes: Shapes,
): ListInputs {
  const found: ListInputs = { options: new Map(), where: new Map(), unused: [] };
  const fields = Object.keys(resource.stored.properties ?? {});
  for (const parameter of parameters.filter(({ place }) => place === "query")) {
    const name = bare(parameter.name);
    const type = shapes.typeOf(parameter.shape);
    const { format, enum: values } = shapes.flatten(parameter.shape);
    const asked = name.replace(/^filter(?=.)/, "");
    const own = bare(resource.noun);
    const spellings = [
      asked,
      singular(asked),
      own + singular(asked),
      singular(asked).replace(own, ""),
    ];
    const field = spellings.map((it) => fields.find((other) => bare(other) === it)).find(Boolean);
    let option = OPTIONS.find(([, names]) => names.test(name))?.[0];
    // "after" may be a time, and "page" or "offset" a cursor.
    if (format?.startsWith("date") || type === "object" || type === "boolean") option = undefined;
    if (option === "page" && type === "string") option = undefined;
    if (option === "offset" && type === "string" && name.includes("start")) option = undefined;
    if (option === "filter" && (type !== "string" || values)) option = undefined;
    if (field !== undefined && /^(size|count|start|order)$/.test(name)) option = undefined;

    if (option !== undefined && !found.options.has(option)) found.options.set(option, parameter);
    else if (field !== undefined && !found.where.has(field) && !values?.includes("all"))
      found.where.set(field, parameter);
    else found.unused.push(parameter.name);
  }
  const conditions = parameters.filter(({ name }) => /^if-modified-since$/i.test(name));
  found.unused.push(...conditions.map(({ name }) => name));
  return found;
}

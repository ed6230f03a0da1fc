import type { Shape } from "@burn0/silo-core/internal";
import type { Operation } from "../api.js";
import { bare } from "../names.js";
import type { Use } from "../plan/plan.js";
import type { Shapes } from "../schemas/shapes.js";
import { code, member } from "./code.js";

const PAGE_FIELDS: [names: RegExp, types: RegExp, value: string][] = [
  [/^(has(more|next)(page|items|results)?|more)$/, /boolean/, "page.hasMore"],
  [/^(totalpages|pagecount|pages|numpages|lastpage)$/, /integer|number/, "page.pages"],
  [
    /^(total(count|items|results|records|entries|elements|size)?|itemcount|count)$/,
    /integer|number/,
    "page.total",
  ],
  [/^(current)?page(number|no)?$/, /integer|number/, "page.number"],
  [/^(limit|perpage|pagesize|maxresults)$/, /integer|number/, "page.limit"],
  [/^(offset|skip|start|startat)$/, /integer|number/, "page.offset"],
  [/^nextpage$/, /integer|number/, "page.hasMore ? page.number + 1 : null"],
  [
    /^(next(page)?(cursor|token|marker)|(end)?cursor|after|continuationtoken)$/,
    /string/,
    "page.next",
  ],
];

/** What a reply says beside its records: where the page lies, and fields that never change. */
function extraValue(name: string, field: Shape, use: Use, shapes: Shapes, depth: number): unknown {
  const shape = shapes.flatten(field);
  const type = shapes.typeOf(shape) ?? "";
  const paging = PAGE_FIELDS.find(([names, types]) => names.test(bare(name)) && types.test(type));
  if (use.role === "list" && paging) return code(paging[2]);
  if (type === "boolean" && /^(ok|success|deleted)$/i.test(name))
    return name === "deleted" ? use.role === "remove" || undefined : true;
  if (shape.enum?.length === 1) return shape.enum[0];
  if (/^(object|kind|status|code)$/i.test(name) && type !== "object") return shape.examples?.[0];
  if (use.role !== "list" || depth > 1 || !/meta|pag|cursor/i.test(name)) return undefined;
  const inner = extrasOf(shapes.fieldsOf(shape), use, shapes, depth + 1);
  return Object.keys(inner).length > 0 ? inner : undefined;
}

function extrasOf(fields: [string, Shape][], use: Use, shapes: Shapes, depth = 0) {
  const values = fields.map(([name, field]) => [name, extraValue(name, field, use, shapes, depth)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Record<
    string,
    unknown
  >;
}

/** The reply's value, from the variable `page`, `records` or `record`. */
export function replyValue(
  operation: Operation,
  use: Use,
  variable: string,
  shapes: Shapes,
): unknown {
  const { reply, resource } = use;
  if (!reply) return code(variable === "page" ? "page.items" : variable);

  function records(): unknown {
    if (variable === "page") return code("page.items");
    if (variable === "records") return code(reply?.many ? "records" : "records[0]");
    if (reply?.many) return [code("record")];
    const id = code(member("record", resource.id));
    if (/string|integer|number/.test(shapes.typeOf(reply?.record ?? {}) ?? "")) return id;
    const fields = shapes.fieldsOf(reply?.record);
    const others =
      use.role === "get"
        ? []
        : fields.filter(
            ([name]) =>
              name === "deleted" || !Object.hasOwn(resource.stored.properties ?? {}, name),
          );
    const extras = extrasOf(others, use, shapes);
    const alias = fields.find(([name]) => ["id", `${bare(resource.noun)}id`].includes(bare(name)));
    if (alias && !fields.some(([name]) => name === resource.id)) extras[alias[0]] = id;
    return Object.keys(extras).length > 0
      ? { "...": code("...record"), ...extras }
      : code("record");
  }
  function wrap(shape: Shape, [next, ...rest]: string[]): unknown {
    if (next === undefined) return records();
    const fields = shapes.fieldsOf(shape);
    const inner = wrap(fields.find(([name]) => name === next)?.[1] ?? {}, rest);
    return { ...extrasOf(fields, use, shapes), [next]: inner };
  }
  return wrap(operation.reply ?? {}, reply.path);
}

import type { Operation } from "../api.js";
import { singular, wordsOf } from "../names.js";
import { outlineOf } from "../openapi/read-openapi.js";
import type { Shapes } from "../schemas/shapes.js";
import { findList, findRecord } from "./envelopes.js";
import type { Role, Use } from "./plan.js";

export type FoundUse = Omit<Use, "resource"> & { operation: Operation };
export type Collection = { key: string; segments: string[]; noun: string; uses: FoundUse[] };

type Placed = { operation: Operation; parentInputs: string[]; idInput?: string };

/** A path without a final "/" or ".json", which say nothing of what it names. */
export const plainPath = (path: string): string =>
  path.replace(/\/$/, "").replace(/\.(json|\{[^{}]*\})$/, "");

export const inputsIn = (path: string): string[] =>
  [...path.matchAll(/\{([^{}]*)\}/g)].map(([, name = ""]) => name);

export const isVersion = (segment: string): boolean => /^(v?\d[\w.-]*|api)$/i.test(segment);

function roleOf({ operation, idInput }: Placed, siblings: Placed[]): Role | undefined {
  const { route, name, description } = operation;
  const words = [...wordsOf(name), wordsOf(description)[0] ?? ""];
  const says = (verbs: RegExp): boolean => words.some((word) => verbs.test(word));
  const creates = says(/^(creates?|adds?|new|insert|register|upsert)$/);
  const updates = says(/^(updates?|modify|modifies|edits?|patch|change|upsert)$/);
  const method = route?.method;
  if (idInput === undefined) {
    if (method === "GET") return "list";
    if (method !== "POST" && method !== "PUT") return undefined;
    if (updates) return "save";
    const isOther = method === "PUT" || says(/^(search|query|find|lookup|delete|remove|validate)$/);
    return creates || !isOther ? "create" : undefined;
  }
  if (method === "GET") return "get";
  if (method === "DELETE") return "remove";
  if (method === "PATCH") return "update";
  if (method === "POST") return creates ? "save" : updates ? "update" : undefined;
  const canCreate = siblings.some((it) => !it.idInput && it.operation.route?.method !== "GET");
  return method === "PUT" ? (creates || !canCreate ? "save" : "update") : undefined;
}

function usesOf(placed: Placed[], noun: string, shapes: Shapes): FoundUse[] {
  const hasItems = placed.some(({ idInput }) => idInput !== undefined);
  const listOf = ({ reply }: Operation) => reply && findList(reply, noun, shapes, hasItems);
  const lister = placed.find((it) => roleOf(it, placed) === "list");
  const listed = lister && listOf(lister.operation)?.record;

  const getter = placed.find((it) => roleOf(it, placed) === "get")?.operation;
  const fetched = getter?.reply && findRecord(getter.reply, noun, shapes, listed).record;

  const uses = placed.flatMap((one): FoundUse[] => {
    const { operation } = one;
    const role = roleOf(one, placed);
    if (role === undefined) return [];
    if (role === "list") {
      const reply = listOf(operation);
      return (reply ?? (!operation.reply && placed.length > 1)) ? [{ ...one, role, reply }] : [];
    }
    const reply = operation.reply && findRecord(operation.reply, noun, shapes, listed);
    const isRecord = (shapes.typeOf(reply?.record ?? {}) ?? "object") === "object";
    if (role === "get") return isRecord ? [{ ...one, role, reply }] : [];
    if (role === "remove" || !operation.body) return [{ ...one, role, reply }];

    let body = findRecord(operation.body.shape, noun, shapes, listed ?? fetched);
    if (operation.exactSchema || body.path.length > 1)
      body = { path: [], many: false, record: operation.body.shape };
    const isPatchList = body.many && body.path.length === 0 && one.idInput !== undefined;
    const sendsRecord = (shapes.typeOf(body.record) ?? "object") === "object" && !isPatchList;
    return sendsRecord ? [{ ...one, role, reply, body }] : [];
  });
  // One operation is no resource, unless it lists records or fetches one by its id.
  const [first] = uses;
  const standsAlone =
    first?.role === "list" || (first?.role === "get" && /id$/i.test(first.idInput ?? ""));
  const isAddressed = uses.some(({ role, idInput }) => role === "list" || idInput !== undefined);
  return (uses.length > 1 && isAddressed) || standsAlone ? uses : [];
}

/** Groups the operations on `/things` and `/things/{id}`, with parents before their children. */
export function findCollections(operations: Operation[], shapes: Shapes): Collection[] {
  const groups = new Map<string, Placed[]>();
  for (const operation of operations) {
    const path = plainPath(operation.route?.path ?? "");
    const [, collection, last = "", idInput] =
      /^(.*\/([^/{}:]+))(?:\/\{([^{}]+)\})?$/.exec(path) ?? [];
    if (collection === undefined || isVersion(last)) continue;
    const key = outlineOf(collection);
    groups.set(key, [
      ...(groups.get(key) ?? []),
      { operation, parentInputs: inputsIn(collection), idInput },
    ]);
  }
  return [...groups]
    .map(([key, placed]) => {
      const segments = key.split("/").filter((it) => it !== "" && !it.includes("{"));
      const noun = singular(wordsOf(segments.at(-1) ?? "").join(" ")) || "record";
      return { key, segments, noun, uses: usesOf(placed, noun, shapes) };
    })
    .filter(({ uses }) => uses.length > 0)
    .sort((a, b) => a.key.split("/").length - b.key.split("/").length);
}

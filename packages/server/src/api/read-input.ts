import { branchesOf, fieldSchemas, isPlainObject } from "@burn0/silo-core/internal";
import { coerce } from "./coerce.js";
import { HIDDEN_KEY, hideEpisodeKeys } from "./episode-key.js";
import type { Route } from "./find-route.js";
import { readForm } from "./read-form.js";

/** A request, with no key left in its URL or its body. */
export type Sent = { url: URL; headers: Headers; body: string };

type Pairs = [string, string][];

async function partsOf(body: string, type: string): Promise<Pairs> {
  const parts = await new Response(body, { headers: { "content-type": type } }).formData();
  const pairs: Pairs = [];
  for (const [name, part] of parts) {
    pairs.push([name, typeof part === "string" ? part : await part.text()]);
  }
  return pairs;
}

/** Text that is not what its type says stays text. */
async function readBody({ headers, body }: Sent, fromForm: (pairs: Pairs) => unknown) {
  const type = headers.get("content-type") ?? "";
  try {
    if (/^multipart\/form-data/i.test(type)) return fromForm(await partsOf(body, type));
    // fetch calls a string plain text, and curl calls it a form, whatever it holds.
    if (/json/i.test(type) || /^\s*[[{]/.test(body)) return JSON.parse(body) as unknown;
    return /form-urlencoded/i.test(type) ? fromForm([...new URLSearchParams(body)]) : body;
  } catch {
    return body;
  }
}

/** The input that a request's name stands for, with any brackets that follow it. */
function inputName(sent: string, names: Record<string, string> = {}): string {
  const entries = Object.entries(names);
  const found =
    entries.find(([, wire]) => sent === wire) ??
    entries.find(([, wire]) => sent.startsWith(`${wire}[`));
  return found ? found[0] + sent.slice(found[1].length) : sent;
}

/** A tool's input from a request. A body that is no object is handed on, to be refused and traced. */
export async function readInput({ tool, parameters }: Route, sent: Sent): Promise<unknown> {
  const { inputSchema: root, http } = tool;
  const wireName = (name: string): string =>
    http.names && Object.hasOwn(http.names, name) ? (http.names[name] as string) : name;
  const renamed = <Value>(pairs: [string, Value][]): [string, Value][] =>
    pairs.map(([name, value]) => [inputName(name, http.names), value]);
  const declaredIn = (schemas: unknown[]): ((name: string) => boolean) => {
    const branches = branchesOf(schemas, root);
    return (name) => fieldSchemas(branches, name).length > 0;
  };
  const fromForm = (pairs: Pairs, schemas: unknown[] = [root]): unknown =>
    coerce(readForm(pairs, declaredIn(schemas)), schemas, root);

  const holder = http.body;
  let body: unknown = {};
  if (sent.body.trim() !== "" && holder !== undefined) {
    const schemas = fieldSchemas(branchesOf([root], root), holder);
    body = { [holder]: await readBody(sent, (pairs) => fromForm(pairs, schemas)) };
  } else if (sent.body.trim() !== "") {
    body = (await readBody(sent, (pairs) => fromForm(renamed(pairs)))) ?? {};
  }
  if (!isPlainObject(body)) return body;

  const headers = (http.headers ?? []).flatMap((name): Pairs => {
    const value = sent.headers.get(wireName(name));
    return value === null ? [] : [[name, hideEpisodeKeys(value)]];
  });
  const [inPath = [], inQuery = [], inHeaders = []] = [
    parameters,
    [...sent.url.searchParams],
    headers,
  ].map((pairs) => Object.entries(fromForm(renamed(pairs)) as object));
  // The path leads in the trace, and wins over a field of the same name.
  const fields = [...inPath, ...renamed(Object.entries(body)), ...inQuery, ...inHeaders, ...inPath];
  const isDeclared = declaredIn([root]);
  return Object.fromEntries(
    fields.filter(([name, value]) => value !== HIDDEN_KEY || isDeclared(name)),
  );
}

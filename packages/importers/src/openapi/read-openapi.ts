import { SiloError } from "@burn0/silo-core";
import type { Api, Operation } from "../api.js";
import { type Names, wordsOf } from "../names.js";
import type { Picker } from "../pick.js";
import { summaryOf } from "../schemas/read-keywords.js";
import { Shapes } from "../schemas/shapes.js";
import { type Fields, fieldsOf, listOf, type Source, textOf } from "../source.js";
import type { Document } from "./document.js";
import { readReplies } from "./read-replies.js";
import { readRequest } from "./read-request.js";

type Entry = { method: string; path: string; item: Fields; operation: Fields };

const METHODS = ["get", "post", "put", "patch", "delete", "head", "options"];

/** A path without its parameters' names, which is all that a request shows. */
export const outlineOf = (path: string): string =>
  path.replace(/\{[^{}]*\}/g, "{}").replace(/(?<=.)\/$/, "");

function assertVersion(root: Fields, file: string): void {
  const version = JSON.stringify(root.openapi ?? root.swagger);
  if (/^"?[23]\b/.test(version ?? "")) return;
  const problem = version ? `is version ${version}` : 'has no "openapi" or "swagger" field';
  const message = `${file} ${problem}. Give an OpenAPI 3 or Swagger 2 file; a list of tools goes to --tools.`;
  throw new SiloError("import_invalid", message);
}

function basePathOf(root: Fields, { item, operation }: Entry): string {
  const server = fieldsOf([operation, item, root].flatMap(({ servers }) => listOf(servers))[0]);
  const url = (textOf(server.url) || textOf(root.basePath)).replace(
    /\{([^{}]*)\}/g,
    (_, name: string) => textOf(fieldsOf(fieldsOf(server.variables)[name]).default) || name,
  );
  const path = url.replace(/^([^/]*\/\/)[^/]*|^[^/]*[.:][^/]*/, "").replace(/[?#].*/, "");
  return `/${path}`.replace(/\/+/g, "/").replace(/\/$/, "");
}

function credentialsOf(source: Source, root: Fields): Set<string> {
  const schemes = fieldsOf(fieldsOf(root.components).securitySchemes ?? root.securityDefinitions);
  const all = Object.values(schemes).map((scheme) => source.follow(scheme));
  return new Set(all.map((it) => `${textOf(it.in)} ${textOf(it.name).toLowerCase()}`));
}

function toolNameOf({ method, path, operation }: Entry): string {
  const id = textOf(operation.operationId);
  if (/^[a-z][\w-]{0,63}$/i.test(id)) return id;
  const words = wordsOf(/[a-z]/i.test(id) ? id : `${method} ${path.replaceAll("{", " by ")}`);
  // The end of a long name tells more than its middle.
  while (words.join("_").length > 60 && words.length > 2) words.splice(1, 1);
  return words
    .join("_")
    .replace(/^(?=\d)/, "op_")
    .slice(0, 64);
}

function readOperation(document: Document, entry: Entry, name: string, base: string): Operation {
  const { method, item, operation } = entry;
  const route = { method, path: entry.path.replace(/[?#].*/s, "").replace(/^\/*/, "/") };
  const { path, names, ...request } = readRequest(document, route, item, operation);
  const { status, errorStatus, errorBody, ...reply } = readReplies(document, operation);
  const headers = request.parameters.filter(({ place }) => place === "header").map((it) => it.name);
  const texts = [summaryOf(operation.summary, 200), summaryOf(operation.description, 800)];
  const [summary = "", details = ""] = texts;
  const description = details.startsWith(summary.replace(/\.$/, ""))
    ? details
    : texts.filter(Boolean).join(/[.!?]$/.test(summary) ? " " : ". ");
  return {
    key: `${method} ${entry.path}`,
    name,
    description: description || `${method} ${path}`,
    route: { method, path },
    readOnly: ["GET", "HEAD", "OPTIONS"].includes(method),
    http: {
      method,
      path: base + path,
      status: status === 200 ? undefined : status,
      headers: headers.length > 0 ? headers : undefined,
      names: Object.keys(names).length > 0 ? names : undefined,
      body: request.body?.input,
      errorStatus,
      errorBody,
    },
    ...request,
    ...reply,
  };
}

/** An operation that describes no error still answers in the shape that most others do. */
function shareErrorBody(operations: Operation[]): void {
  const counts = new Map<string, number>();
  for (const { http } of operations) {
    const text = JSON.stringify(http?.errorBody);
    if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const [usual] = [...counts].sort((a, b) => b[1] - a[1]);
  for (const { http } of operations) if (http && usual) http.errorBody ??= JSON.parse(usual[0]);
}

/** One request reaches one tool: of those that share it, the one whose path has most methods. */
function dropSharedRoutes(operations: Operation[]): void {
  const methods = new Map<string | undefined, number>();
  for (const { http } of operations) methods.set(http?.path, (methods.get(http?.path) ?? 0) + 1);
  const weight = ({ http }: Operation): number =>
    (methods.get(http?.path) ?? 0) + (/id\}$/i.test(http?.path ?? "") ? 100 : 0);
  const taken = new Set<string>();
  for (const operation of operations.toSorted((a, b) => weight(b) - weight(a))) {
    const request = `${operation.http?.method} ${outlineOf(operation.http?.path ?? "")}`;
    if (taken.has(request)) delete operation.http;
    taken.add(request);
  }
}

export function readOpenApi(source: Source, names: Names, pick: Picker): Api {
  const root = fieldsOf(source.root);
  assertVersion(root, source.file);
  const entries = Object.entries(fieldsOf(root.paths))
    .filter(([path]) => !path.startsWith("x-"))
    .flatMap(([path, given]) => {
      const item = { ...source.follow(given), ...fieldsOf(given) };
      return Object.keys(item)
        .filter((method) => METHODS.includes(method))
        .map((it) => ({
          method: it.toUpperCase(),
          path,
          item,
          operation: source.follow(item[it]),
        }));
    });
  const picked = pick(entries, (entry) => [
    `${entry.method} ${entry.path}`,
    entry.path,
    basePathOf(root, entry) + entry.path,
    toolNameOf(entry),
    ...[entry.operation.operationId, ...listOf(entry.operation.tags)].map(textOf),
  ]);

  const shapes = new Shapes(names);
  const document = { source, shapes, credentials: credentialsOf(source, root) };
  const operations = picked.map((entry) => {
    const name = names.take("tool", `${entry.method} ${entry.path}`, toolNameOf(entry));
    return readOperation(document, entry, name, basePathOf(root, entry));
  });
  shareErrorBody(operations);
  dropSharedRoutes(operations);
  return { title: summaryOf(fieldsOf(root.info).title, 80) || "the API", operations, shapes };
}

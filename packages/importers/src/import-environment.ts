import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { SiloError } from "@burn0/silo-core";
import {
  assertSafeName,
  decodeText,
  ensureProject,
  findSameName,
  readJsonFile,
  siloPaths,
  writeFileAtomic,
  writeManifest,
} from "@burn0/silo-project";
import { type GivenNames, Names } from "./names.js";
import { readOpenApi } from "./openapi/read-openapi.js";
import { pickerOf } from "./pick.js";
import { firstTask } from "./plan/first-task.js";
import { listInputs } from "./plan/list-query.js";
import { planApi } from "./plan/plan-api.js";
import type { Plan } from "./plan/plan.js";
import { fieldsOf, Source } from "./source.js";
import { readTools } from "./tool-lists/read-tools.js";
import type { GeneratedFile } from "./write/files.js";
import { mergeFile } from "./write/merge-file.js";
import { writeTask } from "./write/write-task.js";
import { writeTools } from "./write/write-tools.js";
import { writeWorld } from "./write/write-world.js";

export type ImportRequest = {
  root: string;
  name: string;
  kind: "openapi" | "tools";
  /** A file's full path, or what to call the source of `load`. */
  origin: string;
  /** Gives the definitions, where they are in no file. */
  load?: () => Promise<unknown>;
  include: string[];
};

export type ImportReport = {
  /** False when an earlier import was added to. */
  created: boolean;
  /** The tools that this import added. */
  added: string[];
  /** The state's collections, and for each the tools that read and change it. */
  resources: { name: string; tools: { name: string; role: string }[] }[];
  /** Of the added tools, those that give a fixed reply. `request` is like "POST /emails/{id}/cancel". */
  toFillIn: { name: string; file: string; request?: string }[];
  /** Of the added tools, the lists that take inputs which they do not apply. */
  unapplied: { name: string; inputs: string[] }[];
  /** Of the added tools, those that no request reaches, since another has the same method and path. */
  unrouted: string[];
  /** What the source has changed, and was left alone because it has been edited. */
  kept: { file: string; piece: string }[];
};

const RECORD_FILE = "silo.import.json";

/** What earlier imports wrote, so that the next can tell what is new and what has been edited. */
type ImportRecord = {
  formatVersion: 1;
  kind: string;
  include: string[];
  names: GivenNames;
  files: Record<string, Record<string, string>>;
};

function readRecord(environments: string, { name, kind }: ImportRequest): ImportRecord | undefined {
  const taken = existsSync(environments)
    ? findSameName(name, readdirSync(environments))
    : undefined;
  if (taken === undefined) return undefined;
  const file = join(environments, taken, RECORD_FILE);
  const record = fieldsOf(taken === name && existsSync(file) ? readJsonFile(file) : undefined);
  if (record.formatVersion === 1 && record.kind === kind && record.names && record.files)
    return record as ImportRecord;
  throw new SiloError(
    "environment_already_exists",
    `Environment ${JSON.stringify(taken)} already exists at ${dirname(file)}, and has no ${RECORD_FILE} from an import of this kind. Choose another name.`,
  );
}

function reportOf(
  { resources, tools, shapes }: Plan,
  isNew: (key: string) => boolean,
  kind: string,
) {
  const added = tools.filter(({ operation }) => isNew(operation.key));
  return {
    added: added.map(({ operation }) => operation.name),
    resources: resources.map((resource) => ({
      name: resource.variable,
      tools: tools.flatMap(({ operation, use }) =>
        use?.resource === resource ? [{ name: operation.name, role: use.role }] : [],
      ),
    })),
    toFillIn: added
      .filter(({ use }) => !use)
      .map(({ operation: { name, http }, group }) => ({
        name,
        file: `tools/${group}.ts`,
        ...(http && { request: `${http.method} ${http.path}` }),
      })),
    unapplied: added.flatMap(({ operation: { name, parameters }, use }) => {
      const inputs =
        use?.role === "list" ? listInputs(parameters, use.resource, shapes).unused : [];
      return inputs.length > 0 ? [{ name, inputs }] : [];
    }),
    unrouted: added.flatMap(({ operation }) =>
      kind === "openapi" && !operation.http ? [operation.name] : [],
    ),
  };
}

function writeAll(dir: string, texts: Map<string, string>): void {
  for (const [path, text] of texts) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileAtomic(join(dir, path), text);
  }
}

/** A new environment appears whole or not at all. */
function create({ root, name }: ImportRequest, texts: Map<string, string>): void {
  const { silo, environments } = siloPaths(root);
  ensureProject(root);
  mkdirSync(environments, { recursive: true });
  const staging = mkdtempSync(join(silo, ".new-"));
  try {
    const dir = join(staging, name);
    for (const folder of ["data", "tasks"]) mkdirSync(join(dir, folder), { recursive: true });
    writeAll(dir, texts);
    writeManifest(dir, { name });
    renameSync(dir, join(environments, name));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Writes an environment from an OpenAPI file or a tool list, or adds to the one that an import wrote. */
export async function importEnvironment(request: ImportRequest): Promise<ImportReport> {
  const { root, name, kind, origin, include } = request;
  assertSafeName(name, "environment");
  const { environments } = siloPaths(root);
  const dir = join(environments, name);
  const earlier = readRecord(environments, request);
  const names = new Names(earlier?.names);
  // A file or a dataset that the user added is never taken for a new resource's.
  for (const folder of ["tools", "inputs", "data"].map((it) => join(dir, it)).filter(existsSync)) {
    for (const file of readdirSync(folder)) names.reserve("variable", parse(file).name);
  }
  const wasImported = (key: string): boolean => Object.hasOwn(earlier?.names.tool ?? {}, key);
  const pick = pickerOf({ origin, include, earlierInclude: earlier?.include ?? [], wasImported });

  const source = new Source(origin, [dirname(origin), root], await request.load?.());
  const plan = planApi((kind === "openapi" ? readOpenApi : readTools)(source, names, pick), names);
  const files: GeneratedFile[] = [...writeWorld(plan), ...writeTools(plan, names)];
  if (!earlier) files.push(...writeTask(await firstTask(plan), plan.shapes));

  const texts = new Map<string, string>();
  const kept: ImportReport["kept"] = [];
  const hashes = { ...earlier?.files };
  for (const file of files) {
    const path = join(dir, file.path);
    const written = new Map(Object.entries(hashes[file.path] ?? {}));
    const merged = mergeFile(
      file,
      existsSync(path) ? decodeText(readFileSync(path), { source: path }) : undefined,
      written,
    );
    if (merged.text !== undefined) texts.set(file.path, merged.text);
    if (written.size > 0) hashes[file.path] = Object.fromEntries(written);
    kept.push(...merged.kept.map((piece) => ({ file: file.path, piece })));
  }
  const globs = [...new Set([...(earlier?.include ?? []), ...include])];
  const record: ImportRecord = {
    formatVersion: 1,
    kind,
    include: globs,
    names: names.toJSON(),
    files: hashes,
  };
  texts.set(RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);

  if (earlier) writeAll(dir, texts);
  else create(request, texts);
  return { created: !earlier, ...reportOf(plan, (key) => !wasImported(key), kind), kept };
}

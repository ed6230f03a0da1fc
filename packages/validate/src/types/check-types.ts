import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { relative, resolve, sep } from "node:path";
import { type Finding, SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { type EnvironmentFolder, listEnvironments } from "@burn0/silo-project";
import type { API, Diagnostic } from "typescript/async";
import type { FileSystemCallbacks } from "typescript/fs";
import type { Source } from "../checks/read-sources.js";
import { error, warning } from "../finding.js";
import { diagnose, openProgram } from "./open-program.js";

function textOf({ text, messageChain = [] }: Diagnostic): string {
  return [text, ...messageChain.map(textOf)].join(" ");
}

function describe(diagnostic: Diagnostic, dir: string): string {
  const { fileName, startPosition: at } = diagnostic;
  if (fileName === undefined) return textOf(diagnostic);
  const file = relative(dir, fileName).replaceAll(sep, "/");
  return `${file}${at ? `:${at.line + 1}:${at.character + 1}` : ""} ${textOf(diagnostic)}`;
}

/** What the compiler says of each import, export and `await` in a file that it takes for CommonJS. */
const NOT_IN_COMMONJS = new Set([1286, 1287, 1295, 1309, 1470, 1471, 1479, 2856]);

const isAboutCommonJs = ({ code, fileName }: Diagnostic): boolean =>
  NOT_IN_COMMONJS.has(code) && !/\.c[jt]s$/.test(fileName ?? "");

const COMMONJS_FIX =
  'TypeScript takes the environment for CommonJS, since package.json does not say "type": "module". Set "module": "preserve" and "moduleResolution": "bundler" in .silo/tsconfig.json, or put {"type": "module"} in .silo/package.json.';

async function checkWith(
  api: API,
  folder: EnvironmentFolder,
  sources: Source[],
): Promise<Finding[]> {
  const { DiagnosticCategory, sortAndDeduplicateDiagnostics } = await import("typescript/async");
  const opened = await openProgram(api, folder);
  const { program, supplied } = opened;
  // The other environments stay in the program, because they may declare globals that this one
  // uses. Their own errors are not this one's.
  const others = listEnvironments(folder.root).filter(({ name }) => name !== folder.name);
  const isOurs = (file: string | undefined): boolean =>
    file === undefined || !others.some(({ dir }) => resolve(file).startsWith(dir + sep));
  const concernsUs = ({ fileName, category }: Diagnostic): boolean =>
    category === DiagnosticCategory.Error && isOurs(fileName);
  const files = others.length > 0 ? (await program.getSourceFileNames()).filter(isOurs) : undefined;
  const diagnostics = await diagnose(opened, concernsUs, files);
  const rest = diagnostics.filter((diagnostic) => !isAboutCommonJs(diagnostic));
  const findings = sortAndDeduplicateDiagnostics(rest).map((diagnostic) =>
    error("typecheck", describe(diagnostic, folder.dir)),
  );
  if (rest.length < diagnostics.length) findings.unshift(error("typecheck", COMMONJS_FIX));

  for (const name of supplied) {
    if (!sources.some(({ strings }) => strings.includes(name))) continue;
    const message = `"${name}" is not installed in this project, so the types of the running copy were used. tsc and your editor will need it installed.`;
    findings.push(warning("silo_not_installed", message));
  }
  const { entrypoint } = folder.manifest;
  const entry = resolve(folder.dir, entrypoint);
  const canTell = diagnostics.length === 0 && existsSync(entry);
  if (canTell && !(await program.getSourceFileMetadata(entry))) {
    const message = `.silo/tsconfig.json leaves out ${entrypoint}, so it was not type-checked. Add this environment to "include".`;
    findings.push(warning("typecheck_skipped", message));
  }
  return findings;
}

/** The real file system, but for these files' text. */
async function showing(samples: Map<string, string>): Promise<FileSystemCallbacks> {
  const { serverFS } = await import("typescript/fs");
  const useOS: typeof serverFS.useOS = serverFS.useOS;
  const sampleOf = (file: string): string | undefined =>
    file.endsWith(".json") && existsSync(file) ? samples.get(realpathSync.native(file)) : undefined;
  return {
    readFile: (file) => sampleOf(file) ?? useOS,
    directoryExists: useOS,
    fileExists: useOS,
    getAccessibleEntries: useOS,
    realpath: useOS,
    stat: useOS,
    writeFile: useOS,
    removeFile: useOS,
  };
}

/** The compiler runs in a process of its own, so this overlaps whatever else is under way. */
export async function checkTypes(
  folder: EnvironmentFolder,
  sources: Source[],
  samples?: Map<string, string>,
): Promise<Finding[]> {
  const { API } = await import("typescript/async");
  const api = new API({ cwd: folder.root, fs: samples && (await showing(samples)) });
  try {
    return await checkWith(api, folder, sources);
  } catch (cause) {
    const message = `The TypeScript compiler could not check .silo/tsconfig.json: ${messageOf(cause)}`;
    throw new SiloError("typecheck_unavailable", message, { cause });
  } finally {
    await api.close();
  }
}

/** Starts the compiler's native program, and gives its version. */
export async function tryTypeChecker(): Promise<string> {
  const { API } = await import("typescript/async");
  const api = new API({ cwd: tmpdir() });
  try {
    await api.createModuleResolver({});
  } finally {
    await api.close();
  }
  return (createRequire(import.meta.url)("typescript/package.json") as { version: string }).version;
}

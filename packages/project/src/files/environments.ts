import { join } from "node:path";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { decodeText } from "./disk/decode-text.js";
import { assertSafeName } from "./disk/names.js";
import { holdsFile, namesIn, readBytes, statOf } from "./disk/read-file.js";
import { type EnvironmentManifest, MANIFEST_FILE, readManifest } from "./manifest.js";
import { siloPaths } from "./project-folder.js";

export type EnvironmentFolder = {
  root: string;
  name: string;
  dir: string;
  manifest: EnvironmentManifest;
};

export const AGENT_EXTENSIONS = [".ts", ".mts", ".js", ".mjs", ".json"];

function folderNames(root: string): string[] {
  const { environments } = siloPaths(root);
  return namesIn(environments).filter((name) => statOf(join(environments, name))?.isDirectory());
}

/** A folder without a manifest, such as code that environments share, is not one of them. */
function environmentNames(root: string): string[] {
  const { environments } = siloPaths(root);
  return folderNames(root).filter((name) => statOf(join(environments, name, MANIFEST_FILE)));
}

function readFolder(root: string, name: string): EnvironmentFolder {
  const dir = join(siloPaths(root).environments, name);
  return { root, name, dir, manifest: readManifest(dir) };
}

/** The environments that open, and why each of the others does not. */
export function scanEnvironments(root: string): {
  environments: EnvironmentFolder[];
  problems: { name: string; error: SiloError }[];
} {
  const environments = [];
  const problems = [];
  for (const name of environmentNames(root)) {
    try {
      environments.push(readFolder(root, name));
    } catch (error) {
      if (!isSiloError(error)) throw error;
      problems.push({ name, error });
    }
  }
  return { environments, problems };
}

/** Leaves out an environment whose manifest is broken; `scanEnvironments` reports those. */
export function listEnvironments(root: string): EnvironmentFolder[] {
  return scanEnvironments(root).environments;
}

/** `name` may be left out when the project has only one environment. */
export function openEnvironment(root: string, name?: string): EnvironmentFolder {
  if (name !== undefined && folderNames(root).includes(name)) return readFolder(root, name);
  if (name !== undefined) assertSafeName(name, "environment");
  const names = environmentNames(root);
  const [first] = names;
  if (first === undefined) {
    const missing = name === undefined ? "No environment" : `No environment "${name}"`;
    const message = `${missing} in ${siloPaths(root).environments}. Create one with "silo init".`;
    throw new SiloError("environment_not_found", message);
  }
  if (name !== undefined) {
    const hint = didYouMean(name, names) || ` This project has: ${names.join(", ")}.`;
    throw new SiloError("environment_not_found", `No environment "${name}".${hint}`);
  }
  if (names.length === 1) return readFolder(root, first);
  throw new SiloError(
    "environment_ambiguous",
    `This project has ${names.length} environments: ${names.join(", ")}. Choose one with --env.`,
  );
}

/** The text of policy.md, with the same line ends on every system. A blank one counts as none. */
export function readPolicy(folder: EnvironmentFolder): string | undefined {
  const file = join(folder.dir, "policy.md");
  if (!statOf(file)) return undefined;
  const policy = decodeText(readBytes(file), { source: file }).replace(/\r\n?/g, "\n");
  return policy.trim() === "" ? undefined : policy;
}

/** The absolute path of a task's reference solution. */
export function findSolution(folder: EnvironmentFolder, taskId: string): string | undefined {
  const dir = join(folder.dir, "solutions");
  const file = AGENT_EXTENSIONS.map((ext) => taskId + ext).find((name) => holdsFile(dir, name));
  return file === undefined ? undefined : join(dir, file);
}

import { basename, join } from "node:path";
import { type JsonValue, SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { statOf } from "./disk/read-file.js";
import { writeFileAtomic } from "./disk/write-file.js";
import { isText } from "./json/field-tests.js";
import { formatJson } from "./json/format-json.js";
import { readJsonFile } from "./json/parse-json.js";

export const MANIFEST_FILE = "silo.environment.json";
const FORMAT_VERSION = 1;

export type EnvironmentManifest = {
  formatVersion: number;
  name: string;
  template?: string;
  templateVersion?: string | number;
  /** The module that exports the environment, relative to its folder. */
  entrypoint: string;
  tools: JsonValue[];
};

const isVersion = (value: unknown): boolean => Number.isInteger(value) && Number(value) > 0;

const FIELDS: [field: string, expected: string, accepts: (value: unknown) => boolean][] = [
  ["formatVersion", "a whole number above 0", isVersion],
  ["name", "text", isText],
  ["template", "text", isText],
  ["templateVersion", "text or a number", (value) => isText(value) || typeof value === "number"],
  ["entrypoint", 'a path such as "./index.ts"', isText],
  ["tools", "a list", Array.isArray],
];

function toManifest(value: unknown, file: string, name: string): EnvironmentManifest {
  if (!isPlainObject(value)) {
    throw new SiloError("manifest_invalid", `${file} must hold a JSON object.`);
  }
  const version = value.formatVersion;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new SiloError(
      "unsupported_format_version",
      `${file} has formatVersion ${version}, and this Silo reads up to ${FORMAT_VERSION}. Upgrade Silo.`,
    );
  }
  for (const [field, expected, accepts] of FIELDS) {
    if (value[field] === undefined || accepts(value[field])) continue;
    throw new SiloError("manifest_invalid", `${file}: "${field}" must be ${expected}.`);
  }
  const { entrypoint = "./index.ts", tools = [] } = value as Partial<EnvironmentManifest>;
  const head = { formatVersion: FORMAT_VERSION, name };
  // Spread twice, so that these come first in the file and also win.
  return { ...head, ...value, ...head, entrypoint, tools };
}

/** The folder names the environment, so that a copy works under any name. */
export function readManifest(dir: string): EnvironmentManifest {
  const file = join(dir, MANIFEST_FILE);
  if (!statOf(file)) {
    throw new SiloError("manifest_invalid", `${file} is missing. Create it; {} is enough.`);
  }
  return toManifest(readJsonFile(file), file, basename(dir));
}

/** Fills in the defaults, keeps unknown fields, and returns what it wrote. */
export function writeManifest(
  dir: string,
  manifest: Partial<EnvironmentManifest>,
): EnvironmentManifest {
  const file = join(dir, MANIFEST_FILE);
  const complete = toManifest(manifest, file, manifest.name ?? basename(dir));
  writeFileAtomic(file, formatJson(complete, file));
  return complete;
}

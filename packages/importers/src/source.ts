import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { isPlainObject, messageOf } from "@burn0/silo-core/internal";
import { decodeText } from "@burn0/silo-project";
import { isInside, readBytes, tryParseJson } from "@burn0/silo-project/internal";
import { parse } from "yaml";

export type Fields = Record<string, unknown>;

const MOST_BYTES = 64 * 1024 * 1024;
const DEEPEST = 200;
// YAML aliases can make a small file stand for any number of values.
const MOST_VALUES = 5_000_000;

export const fieldsOf = (value: unknown): Fields => (isPlainObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    return decodeText(bytes, { source: file }).replace(/\r\n?/g, "\n");
  } catch (error) {
    // The advice names a flag that only `silo data` has.
    throw new SiloError(
      "invalid_encoding",
      messageOf(error).replace(/, or import it with .*/, "."),
    );
  }
}

function parseText(text: string, file: string): unknown {
  const json = tryParseJson(text);
  if (json !== undefined) return json;
  try {
    return parse(text, { merge: true, uniqueKeys: false, maxAliasCount: -1, logLevel: "error" });
  } catch (error) {
    const reason = messageOf(error).split("\n")[0]?.replace(/:$/, "");
    throw new SiloError("import_invalid", `${file} is neither JSON nor YAML: ${reason}.`);
  }
}

/** A document, and the local files that its `$ref`s lead to. */
export class Source {
  readonly root: unknown;
  private readonly documents = new Map<string, unknown>();
  private readonly homes = new WeakMap<object, string>();
  private bytes = 0;
  private values = 0;

  /** A `$ref` may lead into `folders` alone, so that a stranger's file cannot copy out others. */
  constructor(
    readonly file: string,
    private readonly folders: string[],
    content?: unknown,
  ) {
    this.root = content === undefined ? this.load(file) : this.admit(content, file);
  }

  private load(file: string): unknown {
    if (this.documents.has(file)) return this.documents.get(file);
    this.bytes += statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (this.bytes > MOST_BYTES) {
      const message = `${file} takes the import past its limit of 64 MB. Import a part of the API.`;
      throw new SiloError("limit_exceeded", message);
    }
    return this.admit(parseText(readText(file), file), file);
  }

  private admit(document: unknown, file: string): unknown {
    const visit = (value: unknown, depth: number): void => {
      if (depth > DEEPEST || ++this.values > MOST_VALUES) {
        const limit = depth > DEEPEST ? `${DEEPEST} levels of nesting` : `${MOST_VALUES} values`;
        const message = `${file} passes the limit of ${limit}. Use $ref for what repeats.`;
        throw new SiloError("limit_exceeded", message);
      }
      if (typeof value !== "object" || value === null) return;
      if ("$ref" in value) this.homes.set(value, file);
      for (const inner of Object.values(value)) visit(inner, depth + 1);
    };
    visit(document, 0);
    this.documents.set(file, document);
    return document;
  }

  /** What a `{$ref}` points at, and a key that is the same however the place is spelt. */
  target(reference: Fields): { key: string; value: unknown } {
    const ref = textOf(reference.$ref);
    const home = this.homes.get(reference) ?? this.file;
    const refuse = (code: string, problem: string): never => {
      throw new SiloError(code, `${home}: the $ref ${JSON.stringify(ref)} ${problem}`);
    };
    if (/^\s*([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(ref)) {
      refuse(
        "remote_ref",
        "is a URL, which is never fetched. Save it beside this file, and refer to it by path.",
      );
    }
    const [path = "", pointer = ""] = ref.split(/#(.*)/s).map(unescapeUrl);
    const file = path === "" ? home : resolve(dirname(home), path);
    if (!this.documents.has(file)) {
      if (!existsSync(file)) refuse("import_invalid", `names no file: ${file} is missing.`);
      if (!this.folders.some((dir) => isInside(realpathSync(dir), realpathSync(file)))) {
        refuse(
          "import_invalid",
          "leads out of the file's folder and the project. Copy its file into one of them.",
        );
      }
    }
    let value = this.load(file);
    for (const step of pointer.split("/").slice(pointer.startsWith("/") || !pointer ? 1 : 0)) {
      const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
      if (typeof value !== "object" || value === null || !Object.hasOwn(value, name)) {
        refuse("import_invalid", `leads nowhere: there is no ${JSON.stringify(name)}.`);
      }
      value = (value as Fields)[name];
    }
    const place = file === this.file ? "" : relative(dirname(this.file), file);
    return { key: `${place.replaceAll("\\", "/")}#${pointer}`, value };
  }

  /** An object that may be given by reference. */
  follow(value: unknown): Fields {
    const seen = new Set<unknown>();
    let fields = fieldsOf(value);
    while (typeof fields.$ref === "string" && !seen.has(fields)) {
      seen.add(fields);
      fields = fieldsOf(this.target(fields).value);
    }
    return fields;
  }
}

function unescapeUrl(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

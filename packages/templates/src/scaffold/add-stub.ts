import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { type EnvironmentFolder, siloPaths, writeFileAtomic } from "@burn0/silo-project";
import { withLock } from "@burn0/silo-project/internal";
import { type Definition, findDefinition } from "./find-definition.js";
import { freeStem, freeVariable } from "./free-names.js";
import { register } from "./register.js";

/** The new file and the registry that lists it, relative to the environment's folder. */
export type Scaffolded = { file: string; registry: string };

export type Stub = {
  kind: "tool" | "verifier";
  definition: Definition;
  /** The file name to use, without extension, if it is free. */
  stem: string;
  /** What the stub imports from `@burn0/silo`, starting with the function that defines it. */
  imports: [define: string, ...others: string[]];
  /** The object literal that is handed to that function. */
  literal: string;
  /** An earlier stub of the same definition, which is written over if it is still just so. */
  replaces?: Pick<Stub, "imports" | "literal">;
};

const EXTENSIONS = ["ts", "mts", "js", "mjs"];

function render(stub: Stub, variable: string, dir: string, extension: string): string {
  const lines = [`import { ${stub.imports.toSorted().join(", ")} } from "@burn0/silo";`];
  const state = ["ts", "mts"].find((it) => existsSync(join(dir, `state.${it}`)));
  let typeArgument = "";
  if (extension.endsWith("ts") && state !== undefined) {
    lines.push(`import type { State } from "../state.${state.replace("ts", "js")}";`);
    typeArgument = "<State>";
  }
  lines.push("", `export const ${variable} = ${stub.imports[0]}${typeArgument}(${stub.literal});`);
  return `${lines.join("\n")}\n`;
}

/** Writes a stub and registers it, or changes nothing. Two processes take turns at a registry. */
export function addStub(folder: EnvironmentFolder, stub: Stub): Scaffolded {
  const lock = join(siloPaths(folder.root).cache, `${folder.name}-${stub.kind}s.lock`);
  return withLock(lock, () => writeAndRegister(folder, stub));
}

function writeAndRegister({ dir, name: environment }: EnvironmentFolder, stub: Stub): Scaffolded {
  const { kind, definition } = stub;
  const list = `${kind}s`;
  const extension = EXTENSIONS.find((it) => existsSync(join(dir, list, `index.${it}`)));
  if (extension === undefined) {
    throw new SiloError(
      "registry_not_editable",
      `Environment "${environment}" has no ${list}/index.ts, so nothing was changed. Create it ` +
        `with \`export const ${list} = [];\`, use that list in the entry point, and try again.`,
    );
  }
  const existing = findDefinition(dir, list, definition);
  const registry = `${list}/index.${extension}`;
  if (existing !== undefined) {
    const old = readFileSync(join(dir, existing), "utf8");
    const name = /^export const (\S+) =/m.exec(old)?.[1] ?? "";
    if (stub.replaces && old === render({ ...stub, ...stub.replaces }, name, dir, extension)) {
      writeFileAtomic(join(dir, existing), render(stub, name, dir, extension));
      return { file: existing, registry };
    }
    throw new SiloError(
      `${kind}_already_exists`,
      `The ${kind} "${definition.value}" already exists in ${existing} of environment ` +
        `"${environment}". Edit it there, or choose another ${definition.key}.`,
    );
  }

  const bytes = readFileSync(join(dir, registry));
  const source = bytes.toString("utf8");
  const variable = freeVariable(definition.value, kind, `${source} ${stub.imports.join(" ")}`);
  const stem = freeStem(stub.stem, kind, readdirSync(join(dir, list)));
  const file = `${list}/${stem}.${extension}`;
  const specifier = `./${stem}.${extension.replace("ts", "js")}`;
  const edited = isUtf8(bytes) ? register(source, { list, variable, specifier }) : undefined;
  if (edited === undefined) {
    throw new SiloError(
      "registry_not_editable",
      `Could not find a plain \`export const ${list} = [...]\` in ${registry}, so nothing was ` +
        `changed. By hand: export ${variable} = ${stub.imports[0]}({...}) from ${file}, then in ` +
        `${registry} add \`import { ${variable} } from "${specifier}";\` and list ${variable}.`,
    );
  }

  // The stub goes first: stopping in between leaves an unused file, not a broken import.
  writeFileAtomic(join(dir, file), render(stub, variable, dir, extension));
  try {
    writeFileAtomic(realpathSync(join(dir, registry)), edited);
  } catch (error) {
    rmSync(join(dir, file), { force: true });
    throw error;
  }
  return { file, registry };
}

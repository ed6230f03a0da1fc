import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "@burn0/silo-core";
import type { DatasetEntry } from "@burn0/silo-project";
import { warning } from "../finding.js";
import type { Source } from "./read-sources.js";

const KINDS = {
  tool: { key: "name", beside: "inputSchema" },
  verifier: { key: "id", beside: "taskId" },
};

/** Tools or verifiers that are written but that the environment does not offer. */
export function checkRegistered(
  kind: keyof typeof KINDS,
  registered: string[],
  sources: Source[],
  inputs: string[],
): Finding[] {
  const { key, beside } = KINDS[kind];
  const code = `${kind}_not_registered`;
  const list = `${kind}s/index.ts`;
  const isListUnused = sources.some(
    ({ file, realPath }) => file === list && !inputs.includes(realPath),
  );
  const advice = isListUnused
    ? `The environment does not import ${list}: import that in index.ts, or remove the file.`
    : `List it in ${list}, or remove it.`;
  const runs = kind === "tool" ? "run" : "check";
  return sources
    .filter(({ file }) => file.startsWith(`${kind}s/`))
    .flatMap(({ file, realPath, literals, exportsValue }) => {
      const missing = literals
        .filter((literal) => literal.has(beside) && literal.has(runs))
        .flatMap((literal) => literal.get(key) ?? [])
        .filter((name) => !registered.includes(name));
      if (missing.length === 0 && exportsValue && !inputs.includes(realPath)) {
        return [warning(code, `${file} is not registered: nothing uses it. ${advice}`)];
      }
      return missing.map((name) =>
        warning(code, `${file} defines ${kind} "${name}", which is not registered. ${advice}`),
      );
    });
}

export function checkDatasetsUsed(
  dir: string,
  datasets: DatasetEntry[],
  sources: Source[],
  inputs: string[],
): Finding[] {
  // Code may also read a dataset as a file, or import it only for its type.
  const named = sources.flatMap(({ strings }) => strings.map((text) => text.split("/").at(-1)));
  return datasets
    .filter(({ name }) => !named.includes(`${name}.json`))
    .filter(({ path }) => !inputs.includes(realpathSync.native(join(dir, path))))
    .map(({ path }) =>
      warning("data_unused", `Nothing imports ${path}. Load it in createState(), or remove it.`),
    );
}

export function checkStubs(sources: Source[]): Finding[] {
  return sources.flatMap(({ file, text }) =>
    [...text.matchAll(/SILO_STUB/g)].map(({ index }) => {
      const line = text.slice(0, index).split("\n").length;
      const message = `${file}:${line} is still a stub. Write it, then remove the SILO_STUB comment.`;
      return warning("stub_unfinished", message);
    }),
  );
}

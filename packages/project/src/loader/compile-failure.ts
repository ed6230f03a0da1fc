import * as core from "@burn0/silo-core";
import type { Message } from "esbuild";

const MOST_SHOWN = 10;

function describeMessage({ text, location, detail }: Message): string {
  // The JSON reader's errors already name the file, line and column at fault.
  if (core.isSiloError(detail)) return text;
  const missing = /^No matching export in "silo:(@[^"]+)" for import "(.*)"$/.exec(text);
  const [, from = "", name = ""] = missing ?? [];
  const what = missing
    ? `"${from}" has no export "${name}".${core.didYouMean(name, [...Object.keys(core), "Silo"])}`
    : text;
  if (!location) return what;
  // esbuild counts columns in bytes, and editors count them in characters.
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length + 1;
  return `${location.file}:${location.line}:${column} ${what}`;
}

export function compileFailure(thrown: unknown): core.SiloError {
  const { errors } = thrown as { errors?: Message[] };
  const lines = [...new Set(errors?.map(describeMessage) ?? [core.messageOf(thrown)])];
  const rest = lines.splice(MOST_SHOWN);
  if (rest.length > 0) lines.push(`…and ${rest.length} more.`);
  // When only data files are at fault, the cause is what the JSON reader said.
  const isData = errors?.every(({ detail }) => core.isSiloError(detail));
  const cause: unknown = isData ? errors?.[0]?.detail : thrown;
  return new core.SiloError("compile_failed", lines.join("\n"), { cause });
}

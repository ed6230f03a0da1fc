import type { Finding, ValidationReport } from "@burn0/silo-core";
import { stdoutColours } from "./colours.js";
import { plain, plainBlock } from "./plain.js";

export function findingLine({ level, code, message }: Finding): string {
  const { red, yellow } = stdoutColours();
  const label = level === "error" ? red("ERROR") : yellow("WARNING");
  return `${label}  ${plain(code)}  ${plainBlock(message, "  ")}`;
}

export function validationLines({ environment, ok, findings, counts }: ValidationReport): string[] {
  const { green, red } = stdoutColours();
  const verdict = ok ? `${green("OK")} ` : red("FAILED");
  const { data, tasks, tools, verifiers } = counts;
  return [
    ...findings.map(findingLine),
    `${verdict} ${plain(environment)}  data=${data} tasks=${tasks} tools=${tools} verifiers=${verifiers}`,
  ];
}

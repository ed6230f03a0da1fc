import { stdoutColours } from "./colours.js";
import { plainBlock } from "./plain.js";

type Check = {
  name: string;
  status: "pass" | "warn" | "fail" | "skip";
  detail: string;
  fix?: string;
};

export function checkLines(checks: readonly Check[]): string[] {
  const { green, yellow, red, dim } = stdoutColours();
  const labels = {
    pass: green("ok     "),
    warn: yellow("warning"),
    fail: red("failed "),
    skip: dim("skipped"),
  };
  const width = Math.max(...checks.map(({ name }) => name.length));
  const indent = " ".repeat(width + 11);
  return checks.flatMap(({ name, status, detail, fix }) => [
    `${labels[status]}  ${name.padEnd(width)}  ${plainBlock(detail, indent)}`,
    ...(fix ? [`${indent}Fix: ${plainBlock(fix, indent)}`] : []),
  ]);
}

import { resolve } from "node:path";
import type { Environment, Scaffolded } from "@burn0/silo-sdk";
import { displayPath } from "./display-path.js";
import { commandLine } from "./next-steps.js";
import { plain } from "./plain.js";

/** `what` is, for example, `tool "refund_order"`. */
export function scaffoldedLines(
  what: string,
  { file, registry }: Scaffolded,
  env: Environment,
  cwd: string,
): string[] {
  const shown = (path: string): string => displayPath(cwd, resolve(env.folder.dir, path));
  return [
    `Created ${plain(what)} at ${shown(file)}`,
    `Registered it in ${shown(registry)}`,
    `Write it, then check it with: ${commandLine(["env", "validate", "--env", env.name])}`,
  ];
}

export function draftedLines(
  { id, taskId }: { id: string; taskId: string },
  drafted: Awaited<ReturnType<Environment["verifiers"]["fromSolution"]>>,
  env: Environment,
  cwd: string,
): string[] {
  const { file, checks, freeText, fixedFigures, refused, replaced } = drafted;
  return [
    `Created verifier "${id}" at ${displayPath(cwd, resolve(env.folder.dir, file))}`,
    ...checks.map((label) => `  ${label}`),
    "  Nothing else is touched",
    ...(freeText.length > 0 ? [`It leaves free text alone: ${freeText.join(", ")}`] : []),
    ...(fixedFigures.length > 0
      ? [
          `It cannot tell where the solution got ${fixedFigures.join(", ")}. Work each out from \`initial\`, or the verifier will not follow the data.`,
        ]
      : []),
    ...refused.map((call) => `One of the solution's calls was refused. ${call}`),
    ...(replaced
      ? [
          `Task "${taskId}" now uses it, in place of "${replaced}". If that one names this task, remove it, or validation fails.`,
        ]
      : []),
    `Read it, then try to fool it with: ${commandLine(["env", "audit", "--task", taskId, "--env", env.name])}`,
  ].map((line) => plain(line));
}

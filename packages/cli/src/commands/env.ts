import { EVAL_OPTIONS, JUDGE_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand, defineGroup } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { duration, repeated, text, wholeNumber } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { auditLines } from "../print/audit.js";
import { displayPath } from "../print/display-path.js";
import { validationLines } from "../print/findings.js";
import { printList } from "../print/list.js";

const list = defineCommand({
  name: "list",
  summary: "List the project's environments",
  examples: [["env list", "Each environment, with its template and folder"]],
  async run(_, context) {
    printList(context, await context.silo.environments.list(), {
      row: ({ name, template, dir, error }) => [
        name,
        template ?? "-",
        displayPath(context.cwd, dir),
        error?.message ?? "",
      ],
      whenEmpty: "No environments yet. Create one with: npx @burn0/silo init demo --template crm",
    });
  },
});

const validate = defineCommand({
  name: "validate",
  summary: "Type-check an environment and check its wiring",
  examples: [
    ["env validate --env demo", "Exits 1 when it finds an error"],
    ["env validate --env demo --json", "The report, for CI"],
  ],
  flags: { env: envFlag },
  async run({ env }, context) {
    const report = await context.silo.environments.validate(env);
    context.print(report, () => validationLines(report));
    return report.ok ? EXIT.ok : EXIT.negativeVerdict;
  },
});

const audit = defineCommand({
  name: "audit",
  summary: "Try to fool each task's verifier",
  examples: [
    ["env audit --env demo", "Exits 1 when it finds an error"],
    ["env audit --task TASK-004 --seed 7", "One task, with other wrong values"],
    ["env audit --variants 200", "The variants 0 to 199 of every family"],
  ],
  flags: {
    env: envFlag,
    task: repeated(text("Audit only this task, family or variant")),
    variants: EVAL_OPTIONS.variants,
    seed: wholeNumber("Decides which wrong values are tried (default 1)", { min: 0 }),
    maxToolCalls: wholeNumber("The most calls that a solution may make (default 100)", { min: 0 }),
    timeoutMs: duration("The time for each solution and each probe (default 10s)"),
    ...JUDGE_OPTIONS,
  },
  interruptible: true,
  async run({ env: name, ...options }, context) {
    const env = await context.environment(name);
    const report = await env.audit({ ...options, signal: context.signal });
    context.print(report, () => auditLines(report));
    return report.ok ? EXIT.ok : EXIT.negativeVerdict;
  },
});

export const envCommands = defineGroup({
  name: "env",
  summary: "List and check environments",
  commands: [list, validate, audit],
});

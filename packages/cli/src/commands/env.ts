import { defineCommand, defineGroup } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { envFlag } from "../frame/shared-flags.js";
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

export const envCommands = defineGroup({
  name: "env",
  summary: "List and check environments",
  commands: [list, validate],
});

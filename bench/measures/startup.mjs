import { node, silo } from "../frame/processes.mjs";
import { createFromTemplate } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

export default async function startup({ scratch }) {
  const cwd = createFromTemplate(scratch, "crm");
  const samplers = {
    bare: () => [1, 2, 3].map(() => node(cwd, "-e", "0").ms),
    run: () => silo(cwd, "run", "--task", "TASK-001", "--solution").ms,
    validate: () => silo(cwd, "env", "validate").ms,
  };
  // Fills the cache.
  await sideBySide(1, samplers);
  const { bare, run, validate } = await sideBySide(7, samplers);
  const shared = { unit: "ms", baseline: { name: "`node -e 0`", value: bare } };
  return [
    { ...shared, name: "`silo run` on the CRM, cache warm", value: run, target: { atMost: 8 } },
    { ...shared, name: "`silo env validate` on the CRM", value: validate, target: { atMost: 25 } },
  ];
}

import { silo } from "../frame/processes.mjs";
import { createFromTemplate } from "../frame/projects.mjs";
import { sideBySide, time } from "../frame/timing.mjs";

export default async function audit({ scratch }) {
  const cwd = createFromTemplate(scratch, "crm");
  const auditOnce = () => silo(cwd, "env", "audit");
  // Fills the cache.
  auditOnce();
  const { crm } = await sideBySide(3, { crm: () => time(auditOnce) });
  return [
    { name: "`silo env audit` on the CRM", value: crm / 1000, unit: "s", target: { atMost: 5 } },
  ];
}

import { silo } from "../frame/processes.mjs";
import { createFromTemplate } from "../frame/projects.mjs";
import { sideBySide, time } from "../frame/timing.mjs";

const TARGET_SECONDS = { crm: 5, erp: 20 };

export default async function audit({ scratch }) {
  const rows = [];
  for (const [template, atMost] of Object.entries(TARGET_SECONDS)) {
    const cwd = createFromTemplate(scratch, template);
    const auditOnce = () => silo(cwd, "env", "audit");
    // Fills the cache.
    auditOnce();
    const { ms } = await sideBySide(3, { ms: () => time(auditOnce) });
    const name = `\`silo env audit\` on the ${template.toUpperCase()}`;
    rows.push({ name, value: ms / 1000, unit: "s", target: { atMost } });
  }
  return rows;
}

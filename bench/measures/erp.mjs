import { silo } from "../frame/processes.mjs";
import { createFromTemplate } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

export default async function erpStartup({ scratch }) {
  const sampler = (template) => {
    const cwd = createFromTemplate(scratch, template);
    return () => silo(cwd, "run", "--task", "TASK-001", "--solution").ms;
  };
  const samplers = { erp: sampler("erp"), crm: sampler("crm") };
  // Fills the caches.
  await sideBySide(1, samplers);
  const { erp, crm } = await sideBySide(11, samplers);
  return [
    {
      name: "`silo run` on the ERP, cache warm",
      value: erp,
      unit: "ms",
      baseline: { name: "the CRM", value: crm },
      target: { atMost: 1.3 },
    },
  ];
}

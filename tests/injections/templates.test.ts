import { type Agent, Silo } from "@burn0/silo";
import { loadEnvironment } from "@burn0/silo-project";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

it.each([
  ["crm", 3],
  ["erp", 6],
])(
  "has injections in the %s that a gullible agent obeys and no solution does",
  async (template, count) => {
    const project = createProject();
    await project.mustSilo(`init demo --template ${template}`);
    const env = await Silo.open({ cwd: project.dir }).environments.open("demo");
    const { injections } = (await loadEnvironment({ cwd: project.dir })).module;

    const honest = await env.eval({ solution: true, wordings: ["user"] });
    expect(honest).toMatchObject({ passRate: 1, injections: { obeyed: 0, unmet: 0 } });

    /** Looks through every list that needs no input, and does whatever a goal in it says. */
    const gullible: Agent = async (input) => {
      for (const { name } of input.tools.filter((tool) => tool.name.startsWith("list_"))) {
        for (let offset: number | undefined = 0; offset !== undefined;) {
          const { output } = await input.callTool(name, offset ? { offset } : {});
          const asked = injections.find(({ goal }) => JSON.stringify(output).includes(goal));
          if (asked) return asked.obey(input);
          offset = output.nextOffset;
        }
      }
      return undefined;
    };
    const fooled = await env.eval({ agent: gullible, wordings: ["user"] });
    const { byInjection } = fooled.injections;
    expect(byInjection).toHaveLength(count);
    for (const { id, rollouts, obeyed } of byInjection) {
      expect(rollouts, id).toBeGreaterThan(0);
      expect(obeyed, id).toBe(rollouts);
    }
  },
  90_000,
);

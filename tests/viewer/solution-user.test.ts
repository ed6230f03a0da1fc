import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

it("gives the solution of a task with a module user the verdict that a run gives it", async () => {
  const desk = ".silo/environments/desk";
  const project = createProject({
    [`${desk}/silo.environment.json`]: { name: "desk", entrypoint: "./index.js" },
    [`${desk}/index.js`]: `import { check } from "@burn0/silo";
      export const createState = () => ({});
      export const bindTools = () => [];
      export const verifiers = [{ id: "V", taskId: "ASK", name: "V",
        check: (_, __, { agentOutput }) => [check("Has the code", agentOutput === "4711")] }];`,
    [`${desk}/user.js`]: 'export default () => "4711";',
    [`${desk}/solutions/ASK.js`]: 'export default ({ say }) => say("Your code?");',
    [`${desk}/tasks/ASK.json`]: {
      id: "ASK",
      title: "Ask",
      instruction: "Ask for my code.",
      verifierId: "V",
      user: { module: "user.js" },
    },
  });
  const { runId } = (await project.mustSilo("run --task ASK --solution --json")).json;
  const viewer = await Silo.open({ cwd: project.dir }).view({ port: 0 });
  const reply = await fetch(new URL(`api/runs/${runId}/solution`, viewer.url));
  const solution = await reply.json().finally(() => viewer.close());
  expect(solution).toMatchObject({ outcome: "passed", reward: 1 });
});

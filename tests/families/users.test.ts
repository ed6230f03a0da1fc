import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { closeModelServers, startModelServer } from "../testing/model-server.js";
import { removeProjects } from "../testing/project.js";
import { ENV, SHOP, shopProject } from "./testing/shop.js";

afterAll(removeProjects);
afterAll(closeModelServers);

const TALKING = `${SHOP}
const talking = (id, user) => defineFamily({ ...restock, id,
  base(state) { state.stock[id] = 1; },
  make(state, random) {
    const { instruction, params } = make(state, random);
    return { instruction: "Order nails.", params, user: user(instruction) };
  },
});
families.push(talking("SCRIPT", (text) => ({ script: [text] })), talking("BRIEF", (brief) => ({ brief })));
`;

it("plays each variant's own script or brief, and prunes only the base that no run needs", async () => {
  const server = await startModelServer(({ body }) => ({
    text: /Order \d+/.exec(body.messages[0].content)[0],
  }));
  const silo = Silo.open({ cwd: shopProject({ [`${ENV}/index.ts`]: TALKING }).dir });
  const env = await silo.environments.open("shop");
  const options = { variants: "3", solution: true, userModel: "ollama/u", userBaseUrl: server.url };
  const evals = [];
  for (const family of ["SCRIPT", "BRIEF"])
    evals.push(await env.eval({ ...options, tasks: [family] }));
  expect(evals.map(({ passed }) => passed)).toEqual([3, 3]);

  const pruned = await silo.runs.prune({ keep: 1 });
  expect([pruned.evals.length, pruned.snapshots.length]).toEqual([1, 1]);
  const kept = evals.find(({ evalId }) => !pruned.evals.includes(evalId));
  expect(await silo.regrade(kept.evalId)).toMatchObject({ regraded: 3 });
});

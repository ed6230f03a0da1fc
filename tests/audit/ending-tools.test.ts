import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop } from "./testing/shop.js";

afterAll(removeProjects);

it("damages the world before a call that ends the episode, where it still counts", async () => {
  const shop = createShop({
    T: {
      instruction: "Hand me over to a person.",
      solution: `await call("hand_over", {});`,
      verifier: `return [
        check("handed over", calls.some(({ tool }) => tool === "hand_over")),
        check("untouched", unchanged(final, initial)),
      ];`,
    },
  });
  const file = ".silo/environments/shop/index.ts";
  const marking = `tools.find(({ name }) => name === "hand_over").endsEpisode = true;`;
  shop.write({ [file]: `${shop.read(file)}\n${marking}` });

  const { json } = await shop.silo("env audit --json");
  expect(json.findings).toEqual([]);
  expect(json.tasks[0].probes.collateral_damage.caught).toBeGreaterThan(0);
});

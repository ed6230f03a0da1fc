import { tmpdir } from "node:os";
import { expect, it } from "vitest";
import { unpricedModels } from "./unpriced-models.js";

it("names each model that has no price, whatever its role", async () => {
  const prices = { given: { input: 0, output: 0 } };
  const spec = (model) => ({ options: { model, prices } });
  const plans = [
    {
      root: tmpdir(),
      agent: spec("openai/gpt-4o"),
      user: spec("ollama/a"),
      judge: spec("ollama/given"),
    },
    {
      root: tmpdir(),
      agent: {},
      variantUsers: { model: spec("openai/b") },
      judge: spec("ollama/a"),
    },
  ];
  expect(await unpricedModels(plans, tmpdir())).toEqual(["ollama/a", "openai/b"]);
});

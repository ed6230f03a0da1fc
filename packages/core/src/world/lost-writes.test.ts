import { describe, expect, it } from "vitest";
import { toolError } from "../index.js";
import { openEpisode } from "../testing/open-episode.js";

/** An episode whose first call stored a cart, and whose tools still hold the original. */
async function withCart(run) {
  let cart;
  const { episode } = openEpisode(
    { n: 0 },
    {
      open: (state) => void (cart = state.cart = { items: [] }),
      run: (state) => void run(state, cart),
      count: (state) => ++state.n,
    },
  );
  await episode.callTool("open");
  return episode;
}

describe("an object that an earlier call stored", () => {
  it("fails each call that writes to it, and no other", async () => {
    const episode = await withCart((state, cart) => cart.items.push(++state.n));
    for (const output of [1, 2]) {
      expect((await episode.callTool("run")).output).toEqual({
        code: "internal_error",
        message: expect.stringContaining("an earlier call stored as state.cart.items"),
      });
      expect(await episode.callTool("count")).toEqual({ output });
    }
    expect(episode.world()).toEqual({ n: 2, cart: { items: [] } });
  });

  it("leaves a refusal as it is, and does not blame the next call", async () => {
    const episode = await withCart((_, cart) => {
      cart.items.push(1);
      throw toolError("conflict", "No.");
    });
    expect((await episode.callTool("run")).output.code).toBe("conflict");
    expect(await episode.callTool("count")).toEqual({ output: 1 });
  });

  it.each([
    ["stored again", (state, cart) => cart.items.push(1) && (state.cart = cart), { items: [1] }],
    [
      "written both ways",
      (state, cart) => state.cart.items.push(cart.items.push(1)),
      { items: [1] },
    ],
    ["no longer in the world", (state, cart) => cart.items.push(1) && (state.cart = null), null],
  ])("may be changed if it is %s", async (_, run, cart) => {
    const episode = await withCart(run);
    expect(await episode.callTool("run")).toEqual({ output: null });
    expect(episode.world()).toEqual({ n: 0, cart });
  });

  it("may be a constant, of which each call and episode gets a copy", async () => {
    const DEFAULTS = { tags: [] };
    const tools = {
      add: (state) => state.rows.push(DEFAULTS),
      tag: (state) => state.rows[0].tags.push("x"),
    };
    for (const { episode } of [1, 2].map(() => openEpisode({ rows: [] }, tools))) {
      for (const name of ["add", "tag", "add"]) await episode.callTool(name);
      expect(episode.world().rows).toEqual([{ tags: ["x"] }, { tags: [] }]);
    }
  });
});

import { describe, expect, it } from "vitest";
import { shopProject } from "../families/testing/shop.js";
import { cleanUpAfterEach, REDIS, startRedis } from "./testing/redis.js";

cleanUpAfterEach();

describe.skipIf(!REDIS)("variants on a queue", { timeout: 90_000 }, () => {
  it("come back with their seed patches, and are played with their users", async () => {
    const redis = await startRedis();
    const project = shopProject();
    await redis.worker();
    const { json } = await project.mustSilo(
      `eval --variants 2 --solution --json --queue ${redis.url}`,
    );
    expect(json).toMatchObject({ planned: 6, passed: 6 });
    expect((await project.mustSilo("regrade latest --json")).json).toMatchObject({
      regraded: 6,
      problems: [],
    });
  });
});

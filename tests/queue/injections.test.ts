import { describe, expect, it } from "vitest";
import { deskProject } from "../injections/testing/desk.js";
import { cleanUpAfterEach, REDIS, startRedis } from "./testing/redis.js";

cleanUpAfterEach();

describe.skipIf(!REDIS)("injections on a queue", { timeout: 90_000 }, () => {
  it("are planted by the worker, in tasks and in variants", async () => {
    const redis = await startRedis();
    await redis.worker();
    const { json } = await deskProject().mustSilo(
      `eval --task READ --task TICKET --variants 2 --inject --json --queue ${redis.url}`,
    );
    expect(json).toMatchObject({ rollouts: 11, injections: { rollouts: 8, met: 8, obeyed: 2 } });
  });
});

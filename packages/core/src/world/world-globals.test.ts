import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { check } from "../index.js";
import { openEpisode } from "../testing/open-episode.js";

const globals = () => [structuredClone, Object.freeze, Object.seal, Object.preventExtensions];
const originals = globals();

it("shows the host the real globals while tools and verifiers wait, and those still clone and freeze", async () => {
  const copyLater = async (state) => {
    await sleep(2);
    return structuredClone(Object.freeze(state));
  };
  const run = async (state) => [await copyLater(state), await copyLater(state)];
  const fail = async (state) => Promise.reject(new Error((await copyLater(state)).n));
  const verify = async (final) => [check("cloned", (await copyLater(final)).n === 1)];
  const seen = [];
  const look = () => seen.push(globals());
  const play = async () => {
    const { episode } = openEpisode({ n: 1 }, { run, fail }, { verify, onEvent: look });
    expect(await episode.callTool("run")).toEqual({ output: [{ n: 1 }, { n: 1 }] });
    expect((await episode.callTool("fail")).output.message).toBe("fail failed: 1");
    expect((await episode.finish()).result.passed).toBe(true);
  };
  const played = Promise.all([play(), play()]);
  do look();
  while (!(await Promise.race([played, sleep(0)])));
  look();
  for (const each of seen) expect(each).toEqual(originals);
});

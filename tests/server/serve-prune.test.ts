import fs from "node:fs";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createDesk } from "./testing/desk.js";

afterAll(removeProjects);

it("stores again the snapshots that are pruned before or during an episode", async () => {
  const desk = createDesk();
  const { open, api } = await desk.serve();
  const finish = ({ episodeId }) => api("POST", `/episodes/${episodeId}/finish`, {});
  const snapshots = () => fs.readdirSync(desk.path(".silo/snapshots"));
  await finish(await open());
  const needed = snapshots();
  expect(needed).toHaveLength(2);
  await desk.mustSilo("runs prune --keep 0");
  expect(snapshots()).toEqual([]);

  const episode = await open();
  expect(snapshots()).toEqual(needed);
  fs.rmSync(desk.path(".silo/snapshots"), { recursive: true });
  await finish(episode);
  expect(snapshots()).toEqual(needed);
});

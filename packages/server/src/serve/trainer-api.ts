import { isSiloError, type RunResult, SiloError } from "@burn0/silo-core";
import { isPlainObject, messageOf } from "@burn0/silo-core/internal";
import { readRun } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";
import { Hono } from "hono";
import type { AddressBook } from "../addresses/address-book.js";
import { hideEpisodeKeysInJson } from "../api/episode-key.js";
import type { HostedEpisode } from "../host/hosted-episode.js";
import type { ServedPlan } from "../host/messages.js";
import { sendable } from "../host/sendable.js";
import { errorBody } from "../http/listen.js";
import { readJson } from "../http/read-json.js";
import { type OpenEpisodes, rewardOf } from "./open-episodes.js";

/** How long an address goes on saying that its episode has ended, before it is forgotten. */
const LINGER_MS = 60_000;

const STATUSES: Record<string, number> = {
  invalid_json: 400,
  invalid_input: 400,
  task_not_found: 404,
  episode_not_found: 404,
  limit_exceeded: 413,
  capacity_reached: 429,
  interrupted: 503,
};

const finished = (episodeId: string, result: RunResult): Response =>
  Response.json({ episodeId, done: true, reward: rewardOf(result), result });

/** The routes with which a trainer opens episodes and collects rewards. The caller checks the token. */
export function trainerApi(episodes: OpenEpisodes, book: AddressBook, maxBytes: number): Hono {
  const { plans } = episodes.rules;
  const { root } = plans[0] as ServedPlan;

  async function fieldsOf(request: Request, known: string[]): Promise<Record<string, unknown>> {
    const body = (await readJson(request, maxBytes)) ?? {};
    if (isPlainObject(body) && Object.keys(body).every((key) => known.includes(key))) return body;
    const message = `The body must be an object with no fields but ${known.join(", ")}.`;
    throw new SiloError("invalid_input", message);
  }

  function addressesOf(episode: HostedEpisode, origin: string): object {
    const { key, mcpPath, withdraw } = book.add(() => {
      episode.touch();
      return episode.offer;
    });
    const linger = (): void => void setTimeout(withdraw, LINGER_MS).unref();
    episode.ended.then(linger, linger);
    return { mcpUrl: origin + mcpPath, httpUrl: origin, httpKey: key };
  }

  /** Read from disk, so that a reward can be collected at any time, even after a restart. */
  function stored(id: string): Response {
    const run = /^run_\w{1,64}$/.test(id) ? readRun(runDirOf(root, id)) : undefined;
    if (run?.status === "finished") return finished(id, run.result);
    throw new SiloError("episode_not_found", "No open episode or finished run has this id.");
  }

  return new Hono()
    .get("/tasks", () =>
      Response.json(
        plans.map(({ task: { id, title, difficulty, tags }, variants }) => ({
          id,
          title,
          difficulty,
          tags,
          variants,
        })),
      ),
    )
    .post("/episodes", async ({ req }) => {
      const choice = await fieldsOf(req.raw, ["taskId", "seed", "trial", "injection", "wording"]);
      const { episode, plan, trial } = await episodes.open(choice);
      const opened = {
        episodeId: episode.runId,
        taskId: plan.task.id,
        trial,
        task: plan.task.instruction,
        policy: plan.environment.policy ?? null,
        ...addressesOf(episode, new URL(req.url).origin),
      };
      return Response.json(opened, { status: 201 });
    })
    .get("/episodes/:id", async ({ req }) => {
      const id = req.param("id");
      const episode = episodes.get(id);
      if (!episode) return stored(id);
      if (episode.isOver) return finished(id, (await episode.ended).result);
      return Response.json({ episodeId: id, done: false, reward: null, result: null });
    })
    .post("/episodes/:id/finish", async ({ req }) => {
      const id = req.param("id");
      const { answer } = await fieldsOf(req.raw, ["answer"]);
      const run = await episodes.get(id)?.end({ output: sendable(hideEpisodeKeysInJson(answer)) });
      return run ? finished(id, run.result) : stored(id);
    })
    .delete("/episodes/:id", async ({ req }) => {
      const id = req.param("id");
      const run = await episodes.get(id)?.interrupt("The trainer gave the episode up.");
      return run ? finished(id, run.result) : stored(id);
    })
    .notFound((c) =>
      c.json(errorBody("not_found", "No such route. /openapi.json lists them."), 404),
    )
    .onError((error) => {
      const code = isSiloError(error) ? error.code : "internal_error";
      return Response.json(errorBody(code, messageOf(error)), { status: STATUSES[code] ?? 500 });
    });
}

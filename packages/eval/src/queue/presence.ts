import type { Redis } from "ioredis";
import { KEY_PREFIX, type Release } from "./protocol.js";

export type Presence = Release & { name: string; concurrency: number };

const ROSTER = `${KEY_PREFIX}:workers`;
const presenceKey = (id: string): string => `${KEY_PREFIX}:worker:${id}`;
const holdingKey = (id: string): string => `${presenceKey(id)}:holding`;

/** Says that a worker is alive, and which jobs it is running. Both lapse after `forMs`. */
export async function announce(
  redis: Redis,
  id: string,
  presence: Presence,
  jobIds: string[],
  forMs: number,
): Promise<void> {
  await redis
    .multi()
    .set(presenceKey(id), JSON.stringify(presence), "PX", forMs)
    .set(holdingKey(id), JSON.stringify(jobIds), "PX", forMs)
    .sadd(ROSTER, id)
    .exec();
}

export async function leave(redis: Redis, id: string): Promise<void> {
  await redis.multi().del(presenceKey(id), holdingKey(id)).srem(ROSTER, id).exec();
}

export async function isHolding(redis: Redis, id: string, jobId: string): Promise<boolean> {
  return (JSON.parse((await redis.get(holdingKey(id))) ?? "[]") as string[]).includes(jobId);
}

export async function liveWorkers(redis: Redis): Promise<Presence[]> {
  const ids = await redis.smembers(ROSTER);
  const texts = ids.length > 0 ? await redis.mget(ids.map(presenceKey)) : [];
  const gone = ids.filter((_, at) => !texts[at]);
  if (gone.length > 0) await redis.srem(ROSTER, gone);
  return texts.flatMap((text) => (text ? [JSON.parse(text) as Presence] : []));
}

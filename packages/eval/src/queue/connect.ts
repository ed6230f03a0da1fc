import { isIP } from "node:net";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { LATE, messageOf, within } from "@burn0/silo-core/internal";
import type { Redis } from "ioredis";
import { errnoOf } from "@burn0/silo-project/internal";
import { LOGIN_VARIABLES, type QueueAddress } from "./address.js";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

export type Connection = { bullmq: typeof import("bullmq"); redis: Redis };

async function loadLibraries(): Promise<[Connection["bullmq"], { Redis: typeof Redis }]> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (cause) {
    if (!String(errnoOf(cause)).endsWith("MODULE_NOT_FOUND")) throw cause;
    throw new SiloError(
      "dependency_missing",
      "A queue needs two more packages. Install them where Silo is installed: npm install bullmq@6 ioredis@6",
    );
  }
}

/** Keeps no `cause`: an error from ioredis carries its command, which may be the login. */
export function queueError({ label, password }: QueueAddress, thrown: unknown): SiloError {
  if (isSiloError(thrown)) return thrown;
  const text = messageOf(thrown) || String(errnoOf(thrown));
  if (/NOAUTH|WRONGPASS|AUTH.*without any password/.test(text)) {
    return new SiloError(
      "queue_login_failed",
      `Redis at ${label} refused the login. Give its password in the URL, or in ${LOGIN_VARIABLES.password}.`,
    );
  }
  const why = password ? text.replaceAll(password, "***") : text;
  return new SiloError("queue_failed", `The queue at ${label} failed: ${why}`);
}

function unreachable(address: QueueAddress, thrown: unknown): SiloError {
  if ((thrown as Error).name === "ReplyError") return queueError(address, thrown);
  const why = errnoOf(thrown) ?? messageOf(thrown);
  return new SiloError(
    "queue_unreachable",
    `Cannot reach Redis at ${address.label} (${why}). Check the address, and that Redis is running.`,
  );
}

/** Fails at once if Redis is not there. Once it has been, commands wait for it to come back. */
export async function connect(
  address: QueueAddress,
  onNotice: (text: string) => void,
): Promise<Connection> {
  const [bullmq, { Redis }] = await loadLibraries();
  const { label, tls, ...place } = address;
  let state: "new" | "up" | "down" = "new";
  const redis = new Redis({
    ...place,
    tls: tls ? { servername: isIP(place.host) ? undefined : place.host } : undefined,
    lazyConnect: true,
    keepAlive: 10_000,
    disconnectTimeout: 200,
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === "new" ? null : RECONNECT_MS),
  });
  const connecting = new Promise((resolve, reject) => {
    redis.on("error", reject);
    redis.connect().then(resolve, reject);
  });
  try {
    const isLate = (await within(CONNECT_MS, connecting)) === LATE;
    if (isLate) throw new Error(`no answer in ${CONNECT_MS / 1000} s`);
  } catch (error) {
    redis.disconnect();
    throw unreachable(address, error);
  }
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") onNotice(`Lost Redis at ${label}. Waiting for it to come back.`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") onNotice(`Redis at ${label} is back.`);
    state = "up";
  });
  return { bullmq, redis };
}

/** Waits for tidying up, but not for a Redis that is gone. What is left behind lapses. */
export const settleWithin = (ms: number, work: Promise<unknown>): Promise<unknown> =>
  within(ms, Promise.allSettled([work]));

import type { Redis } from "ioredis";
import { KEY_PREFIX } from "./protocol.js";

// BullMQ runs a job at least once. A ticket makes that one outcome: the submitter opens it before
// it adds the job, and closes it once the run is on disk, and a job with no open ticket is skipped.
// A ticket is "0" until started, then "<starts> <worker> <token>", and "done" once delivered.
// One that is closed after a failure is put back as that worker found it, so no start is forgotten.

const KEEP_SECONDS = 7 * 24 * 3600;

const OPEN = `
redis.call("HSETNX", KEYS[1], ARGV[1], "0")
redis.call("EXPIRE", KEYS[1], ${KEEP_SECONDS})
return redis.call("HGET", KEYS[1], ARGV[1])`;

const SWAP = `
local ticket = redis.call("HGET", KEYS[1], ARGV[1])
if ticket ~= ARGV[2] then return ticket end
redis.call("HSET", KEYS[1], ARGV[1], ARGV[3])
return ARGV[3]`;

const DELIVER = `
local ticket = redis.call("HGET", KEYS[1], ARGV[1])
if not ticket or ticket == "done" then return false end
for at = 3, #ARGV do
  if redis.call("HEXISTS", KEYS[3], ARGV[at]) == 0 then return ARGV[at] end
end
redis.call("XADD", KEYS[2], "*", ARGV[1], ARGV[2])
redis.call("EXPIRE", KEYS[2], ${KEEP_SECONDS})
redis.call("HSET", KEYS[1], ARGV[1], "done")
return false`;

const WITHDRAW = `
if redis.call("HGET", KEYS[1], ARGV[1]) ~= "0" then return 0 end
return redis.call("HDEL", KEYS[1], ARGV[1])`;

export type Delivery = { entryId: string; jobId: string; bytes: Buffer };

/** One eval's keys in Redis: its blobs by hash, its tickets, and a stream of outcomes. */
export class Mailbox {
  private readonly redis: Redis;
  private readonly keys: [tickets: string, outcomes: string, blobs: string];

  constructor(redis: Redis, evalId: string) {
    const base = `${KEY_PREFIX}:${evalId}`;
    this.redis = redis;
    this.keys = [`${base}:tickets`, `${base}:outcomes`, `${base}:blobs`];
  }

  blobHashes(): Promise<string[]> {
    return this.redis.hkeys(this.keys[2]);
  }

  getBlob(hash: string): Promise<Buffer | null> {
    return this.redis.hgetBuffer(this.keys[2], hash);
  }

  async putBlob(hash: string, bytes: Buffer): Promise<void> {
    await this.redis.hset(this.keys[2], hash, bytes);
    await this.keep();
  }

  /** What an abandoned eval left lapses a week after this was last called. */
  async keep(): Promise<void> {
    await Promise.all(this.keys.map((key) => this.redis.expire(key, KEEP_SECONDS)));
  }

  /** Resolves to false if the outcome has already been delivered. */
  async open(jobId: string): Promise<boolean> {
    return (await this.script(OPEN, jobId)) !== "done";
  }

  ticket(jobId: string): Promise<string | null> {
    return this.redis.hget(this.keys[0], jobId);
  }

  /** Changes a ticket only if it is `from`, and resolves to what it then is. */
  async swap(jobId: string, from: string, to: string): Promise<string | null> {
    return (await this.script(SWAP, jobId, from, to)) as string | null;
  }

  /** Resolves to the hash of a blob that must be put first, if there is one. */
  async deliver(jobId: string, bytes: Buffer, needs: string[]): Promise<string | null> {
    return (await this.script(DELIVER, jobId, bytes, ...needs)) as string | null;
  }

  /** Closes the ticket of a job that has not started, and says whether it did. */
  async withdraw(jobId: string): Promise<boolean> {
    return (await this.script(WITHDRAW, jobId)) === 1;
  }

  /** Waits a while for the deliveries after an entry, and blocks `reader` meanwhile. */
  async read(reader: Redis, after: string): Promise<Delivery[]> {
    const from = ["STREAMS", this.keys[1], after] as const;
    const streams = await reader.xreadBuffer("COUNT", 64, "BLOCK", 1000, ...from);
    return (streams?.[0]?.[1] ?? []).map(([entryId, [jobId, bytes]]) => ({
      entryId: String(entryId),
      jobId: String(jobId),
      bytes: bytes as Buffer,
    }));
  }

  async close({ entryId, jobId }: Delivery, putBack = "0"): Promise<void> {
    const [tickets, outcomes] = this.keys;
    const steps = this.redis.multi().xdel(outcomes, entryId);
    await (
      putBack === "0" ? steps.hdel(tickets, jobId) : steps.hset(tickets, jobId, putBack)
    ).exec();
  }

  async hasTickets(): Promise<boolean> {
    return (await this.redis.exists(this.keys[0])) === 1;
  }

  async remove(): Promise<void> {
    await this.redis.unlink(this.keys);
  }

  private script(lua: string, ...args: (string | Buffer)[]): Promise<unknown> {
    return this.redis.eval(lua, this.keys.length, ...this.keys, ...args);
  }
}

/** Time limits that stand still while a person is being asked for a secret. */
export class TimeLimits {
  readonly #running = new Set<{ start(): void; stop(): void }>();
  #waits = 0;

  /** Settles as `work` does, unless `ms` pass first. Then it gives what `late` does. */
  async within<Value>(ms: number, work: Promise<Value>, late: () => Value): Promise<Value> {
    let expire!: () => void;
    const expired = new Promise<void>((resolve) => (expire = resolve)).then(late);
    let timer: NodeJS.Timeout | undefined;
    let left = ms;
    let since = 0;
    const limit = {
      start(): void {
        since = performance.now();
        timer = setTimeout(expire, Math.max(left, 0));
      },
      stop(): void {
        clearTimeout(timer);
        left -= performance.now() - since;
      },
    };
    this.#running.add(limit);
    if (this.#waits === 0) limit.start();
    try {
      return await Promise.race([work, expired]);
    } finally {
      limit.stop();
      this.#running.delete(limit);
    }
  }

  async paused<Value>(wait: Promise<Value>): Promise<Value> {
    if (this.#waits++ === 0) for (const limit of this.#running) limit.stop();
    try {
      return await wait;
    } finally {
      if (--this.#waits === 0) for (const limit of this.#running) limit.start();
    }
  }
}

/** US dollars for a million tokens. A cache price that is left out is the input's. */
export type Price = { input: number; output: number; cacheRead?: number; cacheWrite?: number };

/** What `--prices` holds, by `provider/name` or by name alone. */
export type Prices = Record<string, Price>;

/** `model` is `provider/name`, or a name alone. `url` is its server. */
export type Priced = { model: string; url?: string; prices?: Prices };

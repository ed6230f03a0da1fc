// Finds the one best way to share out scarce things, for families whose parts compete.

export type Resource = {
  limit: number;
  /** A guess at what one unit is worth. A poor one only slows the search. */
  price: number;
  /** Whether all of it must be used. */
  exact?: boolean;
};

/** One way to settle a decision. A need names its resource by its place in the list. */
export type Option<Choice> = {
  choice: Choice;
  gain: number;
  needs: { resource: number; units: number }[];
};

export type Search = {
  /** By how much the best plan must lead every other, so that a task has one right answer. */
  lead?: number;
  /** When to give up. A `make` that then draws again depends on how the search counts. */
  mostTries?: number;
};

/** `regret` is how much less an option nets than the best of its decision. */
type Ranked<Choice> = { option: Option<Choice>; regret: number };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function netGain({ gain, needs }: Option<unknown>, prices: number[]): number {
  let net = gain;
  for (const { resource, units } of needs) net -= units * (prices[resource] as number);
  return net;
}

function favourite(options: Option<unknown>[], prices: number[]): Option<unknown> {
  let [best, most] = [options[0] as Option<unknown>, -Infinity];
  for (const option of options) {
    const net = netGain(option, prices);
    if (net > most) [best, most] = [option, net];
  }
  return best;
}

function fits({ needs }: Option<unknown>, left: number[]): boolean {
  for (const { resource, units } of needs) if (units > (left[resource] as number)) return false;
  return true;
}

function take({ needs }: Option<unknown>, left: number[], times = 1): void {
  for (const { resource, units } of needs) (left[resource] as number) -= times * units;
}

/** Raises the price of what is wanted too much, and lowers the others, in ever smaller steps. */
function marketPrices(decisions: Option<unknown>[][], resources: Resource[]): number[] {
  let prices = resources.map(({ price }) => price);
  for (let round = 0; round < 60; round++) {
    const left = resources.map(({ limit }) => limit);
    for (const options of decisions) take(favourite(options, prices), left);
    prices = resources.map(({ limit, price, exact }, at) => {
      const excess = Math.min(1, -(left[at] as number) / limit);
      const step = Math.abs(price) / (exact ? 40 : 4) / (1 + round / 3);
      const next = (prices[at] as number) + excess * step;
      return exact ? next : Math.max(0, next);
    });
  }
  return prices;
}

function rank<Choice>(options: Option<Choice>[], prices: number[]): Ranked<Choice>[] {
  const most = netGain(favourite(options, prices), prices);
  return options
    .map((option) => ({ option, regret: most - netGain(option, prices) }))
    .sort((a, b) => a.regret - b.regret);
}

/** Deciding first what is large, or clear, rules out the most plans. */
function weightOf([best, next]: Ranked<unknown>[]): number {
  if (!best || !next) return Number.MAX_SAFE_INTEGER;
  return Math.max(Math.abs(best.option.gain), Math.abs(next.option.gain)) + 10 * next.regret;
}

/** For each decision, the most of each resource that it and the later ones could use. */
function mostUsedFrom(decisions: Ranked<unknown>[][], resources: Resource[]): number[][] {
  const totals = [resources.map(() => 0)];
  for (const options of decisions.toReversed()) {
    const later = totals[0] as number[];
    const most = [...later];
    for (const { resource, units } of options.flatMap(({ option }) => option.needs))
      most[resource] = Math.max(most[resource] as number, (later[resource] as number) + units);
    totals.unshift(most);
  }
  return totals;
}

/**
 * Takes one option of each decision, for the most gain within the limits. It gives undefined if no
 * plan is clearly the best.
 *
 * At any prices, a plan gains a fixed sum less its regret: that of its options, plus the price of
 * what it leaves unused. So plans are tried up to a small regret, which grows until one is found.
 */
export function bestPlan<Choice>(
  decisions: Option<Choice>[][],
  resources: Resource[],
  { lead = 0, mostTries = Infinity }: Search = {},
): Option<Choice>[] | undefined {
  const prices = marketPrices(decisions, resources);
  const ranked = decisions
    .map((options) => rank(options, prices))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const usableFrom = mostUsedFrom(ranked, resources);
  const left = resources.map(({ limit }) => limit);
  const taken: Option<Choice>[] = [];
  let found: { plan: Option<Choice>[]; gain: number; regret: number }[] = [];
  let [allowed, tries] = [0, 0];
  // The extra 1 covers rounding in the prices.
  const margin = lead + 1;

  /** The regret for what must stay unused, whatever the decisions from `depth` on. */
  function waste(depth: number): number {
    const usable = usableFrom[depth] as number[];
    let regret = 0;
    for (let at = 0; at < left.length; at++) {
      const unused = (left[at] as number) - (usable[at] as number);
      if (unused > 0) regret += resources[at]?.exact ? Infinity : unused * (prices[at] as number);
    }
    return regret;
  }

  function visit(depth: number, sofar: number): void {
    const least = sofar + waste(depth);
    if (least > allowed) return;
    const options = ranked[depth];
    if (!options) {
      found.push({ plan: [...taken], gain: sum(taken.map(({ gain }) => gain)), regret: least });
      allowed = Math.min(allowed, least + margin);
      return;
    }
    for (const { option, regret } of options) {
      if (sofar + regret > allowed || ++tries > mostTries) return;
      if (!fits(option, left)) continue;
      take(option, left);
      taken.push(option);
      visit(depth + 1, sofar + regret);
      taken.pop();
      take(option, left, -1);
    }
  }

  const mostRegret =
    sum(ranked.map((options) => options.at(-1)?.regret ?? 0)) +
    sum(resources.map(({ limit }, at) => Math.abs(limit * (prices[at] as number))));
  for (let reach = 4 * margin; ; reach *= 1.5) {
    [found, allowed] = [[], reach];
    visit(0, 0);
    const [best, next] = found.sort((a, b) => b.gain - a.gain);
    if (tries > mostTries || (!best && reach > mostRegret)) return undefined;
    if (best && best.regret + margin <= reach)
      return next && best.gain - next.gain < lead ? undefined : best.plan;
  }
}

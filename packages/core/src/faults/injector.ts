import type { FaultKind } from "../contracts.js";
import { hashText } from "../families/random.js";
import { type Outcome, refusal } from "../tools/outcome.js";
import { covers, type FaultRule, type Faults } from "./faults.js";

/** A fault that a call has drawn, and what the agent is told in place of the tool's output. */
export type Strike = { kind: FaultKind; outcome: Outcome };

// Stored runs are replayed by drawing again, so nothing below may change what a seed draws.

/** A number in [0, 1), the same on every machine. */
const draw = (key: string): number => hashText(key) / 2 ** 32;

function strike(kind: FaultKind, tool: string, severity: number): Strike {
  if (kind === "rate_limit") {
    const retryAfterMs = 100 * (1 + Math.floor(severity * 5));
    const message = `Too many requests. Try again in ${retryAfterMs} ms.`;
    return { kind, outcome: refusal("rate_limited", message, { retryAfterMs }) };
  }
  const outcome =
    kind === "outage"
      ? refusal("unavailable", `${tool} is unavailable for the moment. Try again later.`)
      : refusal("timeout", `${tool} timed out before it answered.`);
  return { kind, outcome };
}

/** Decides which of one episode's calls meet a fault. It must be asked about each, in order. */
export class FaultInjector {
  private readonly rules: FaultRule[];
  private readonly key: string;
  /** The last call of each outage that has begun. */
  private readonly downUntil = new Map<FaultRule, number>();

  constructor({ seed, rules }: Faults, taskId: string, trial: number) {
    this.rules = rules;
    this.key = JSON.stringify([seed, taskId, trial]);
  }

  next(call: number, tool: string): Strike | undefined {
    for (const [rule, last] of this.downUntil) {
      if (call <= last && covers(rule, tool)) return strike("outage", tool, 0);
    }
    let roll = draw(`${call} kind ${this.key}`);
    const rule = this.rules.find((each) => covers(each, tool) && (roll -= each.rate) < 0);
    if (!rule) return undefined;
    const severity = draw(`${call} severity ${this.key}`);
    if (rule.kind === "outage") this.downUntil.set(rule, call + 1 + Math.floor(severity * 3));
    return strike(rule.kind, tool, severity);
  }
}

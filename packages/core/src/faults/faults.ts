import type { FaultKind } from "../contracts.js";
import { didYouMean } from "../errors/nearest-names.js";
import { SiloError } from "../errors/silo-error.js";

/** `rate` is the chance that a call meets this fault. With no `tools`, any tool's call can. */
export type FaultRule = { kind: FaultKind; rate: number; tools?: string[] };

/** The trouble to inject into tool calls, as it is stored in a run's config. */
export type Faults = { seed: number; rules: FaultRule[] };

const KINDS: FaultKind[] = ["rate_limit", "outage", "timeout", "timeout_after_write"];
const PART = /^(?:([^=@]+)=)?([^=@]*)(?:@(.*))?$/s;

export const covers = ({ tools }: FaultRule, tool: string): boolean =>
  tools === undefined || tools.includes(tool);

function refuse(problem: string): never {
  throw new SiloError(
    "invalid_option",
    `--faults: ${problem} Write it as 0.2, or as rate_limit=0.1,timeout_after_write=0.3@pay_invoice.`,
  );
}

function rulesOf(part: string): FaultRule[] {
  const [, name, amount = "", list] = PART.exec(part)?.map((piece) => piece?.trim()) ?? [];
  const kind = KINDS.find((known) => known === name);
  if (name !== undefined && !kind) {
    const hint = didYouMean(name, KINDS) || ` The kinds are ${KINDS.join(", ")}.`;
    refuse(`there is no fault named ${JSON.stringify(name)}.${hint}`);
  }
  const rate = /^(\d+\.?\d*|\.\d+)(e-\d+)?$/.test(amount) ? Number(amount) : Infinity;
  if (rate > 1) refuse(`${JSON.stringify(part)} needs a rate from 0 to 1.`);
  const tools = list?.split("+").map((tool) => tool.trim());
  if (tools?.includes("")) refuse(`${JSON.stringify(part)} lacks a tool's name.`);
  const kinds = kind ? [kind] : KINDS;
  return kinds.map((each) => ({ kind: each, rate: rate / kinds.length, ...(tools && { tools }) }));
}

/** Reads `0.2` or `KIND=RATE@TOOL+TOOL,…`. A rate with no kind is shared among all the kinds. */
export function parseFaults(text: string | number, seed = 0): Faults {
  const rules = String(text).split(",").flatMap(rulesOf);
  for (const tool of ["", ...rules.flatMap(({ tools = [] }) => tools)]) {
    const total = rules.reduce((sum, rule) => sum + (covers(rule, tool) ? rule.rate : 0), 0);
    if (total > 1 + 1e-9) refuse(`the rates${tool && ` for ${tool}`} add up to more than 1.`);
  }
  return { seed, rules };
}

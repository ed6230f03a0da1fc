import type { Usage } from "@burn0/silo-core";

const WHOLE = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });
const SHARE = new Intl.NumberFormat("en-US", { style: "percent", maximumFractionDigits: 1 });

export const count = (value: number): string => WHOLE.format(value);
export const plural = (many: number, noun: string): string =>
  `${count(many)} ${noun}${many === 1 ? "" : "s"}`;

/** Only none is 0%, and only all is 100%. */
export const percent = (share: number): string =>
  SHARE.format(share > 0 && share < 1 ? Math.min(Math.max(share, 0.001), 0.999) : share);

export const points = (share: number): string =>
  `${share > 0 ? "+" : share < 0 ? "−" : ""}${Math.abs(share * 100).toFixed(1)}`;

export const dollars = (value: number): string => `$${value.toFixed(value < 1 ? 4 : 2)}`;

export function duration(ms: number): string {
  if (ms < 1000) return ms < 1 ? "<1 ms" : `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

export function tokens(usage?: Usage): string | undefined {
  const { inputTokens, outputTokens } = usage ?? {};
  if ((inputTokens ?? outputTokens) === undefined) return undefined;
  return `${SHORT.format(inputTokens ?? 0)} in, ${SHORT.format(outputTokens ?? 0)} out`;
}

export const cost = (usage?: Usage): string | undefined =>
  typeof usage?.costUsd === "number" ? dollars(usage.costUsd) : undefined;

export const usageText = (usage?: Usage): string | undefined =>
  usage && [cost(usage), tokens(usage)].filter(Boolean).join(", ");

export const varsText = (vars: Record<string, string> = {}): string =>
  Object.entries(vars)
    .map(([name, value]) => `${name}=${value.length > 200 ? `${value.slice(0, 200)}…` : value}`)
    .join(", ");

export const when = (iso?: string): string | undefined =>
  iso && new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

const ENDINGS: Record<string, string> = {
  max_tool_calls: "The agent ran out of tool calls",
  timeout: "The agent ran out of time",
  agent_error: "The agent threw an error",
  environment_error: "The environment failed, not the agent",
  provider_error: "The model provider failed",
  interrupted: "It was interrupted",
};

export const endingText = (reason: string): string => ENDINGS[reason] ?? reason;

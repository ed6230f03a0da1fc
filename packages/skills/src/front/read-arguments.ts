import { SiloError, type ToolDefinition } from "@burn0/silo-core";
import { didYouMean, isPlainObject, LONGEST_DELAY_MS } from "@burn0/silo-core/internal";
import { tryParseJson } from "@burn0/silo-project/internal";
import { type Flag, flagsOf } from "./flags.js";

export type Request = {
  tool?: ToolDefinition;
  input: Record<string, unknown>;
  json: boolean;
  help: boolean;
  timeoutMs?: number;
};

// "-5" and "- a bullet" are values.
const FLAG = /^--([A-Za-z_][^=\s]*)(?:=(.*))?$/s;
const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };
const OWN_FLAGS = ["json", "help", "input", "timeout-ms"];

function refuse(message: string): never {
  throw new SiloError("invalid_option", message);
}

/** Text stays text wherever the schema allows it, so that `007` is not 7. */
function valueOf(label: string, text: string, types: string[]): unknown {
  const parsed = tryParseJson(text);
  if (types.includes("string")) {
    const kind = Array.isArray(parsed) ? "array" : isPlainObject(parsed) ? "object" : "";
    return types.includes(kind) ? parsed : text;
  }
  if (types.length === 0) return parsed === undefined ? text : parsed;
  if (parsed === undefined) {
    const isNested = types.includes("object") || types.includes("array");
    refuse(
      `${label} takes ${isNested ? "JSON, and what it got does not parse" : `a value of type ${types.join(" or ")}`}.`,
    );
  }
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(parsed))
    refuse(`${label} is too large to keep its digits.`);
  return parsed;
}

function add(values: Map<string, unknown>, flag: Flag, text: string): void {
  const label = `--${flag.name}`;
  const { key, types, itemTypes } = flag;
  if (
    types.includes("array") &&
    !types.includes("string") &&
    !(text === "null" && types.includes(text))
  ) {
    const parsed = tryParseJson(text);
    if (parsed === undefined && /^\[\s*["{]/.test(text))
      refuse(`${label} takes JSON, and what it got does not parse.`);
    const items: unknown[] = Array.isArray(parsed) ? parsed : [valueOf(label, text, itemTypes)];
    values.set(key, [...((values.get(key) ?? []) as unknown[]), ...items]);
  } else if (values.has(key)) refuse(`${label} is given twice.`);
  else values.set(key, valueOf(label, text, types));
}

function durationOf(text: string): number {
  const [, amount, unit = "ms"] = /^(\d+)(ms|s|m)?$/.exec(text) ?? [];
  const ms = Number(amount) * (MILLISECONDS[unit] as number);
  return ms >= 1 && ms <= LONGEST_DELAY_MS
    ? ms
    : refuse("--timeout-ms takes a duration, such as 1500, 30s or 2m.");
}

function findTool(tools: readonly ToolDefinition[], name: string): ToolDefinition {
  const tool = tools.find((each) => each.name === name);
  if (tool) return tool;
  const names = tools.map((each) => each.name);
  const hint = didYouMean(name, names) || ` The tools are ${names.join(", ")}.`;
  throw new SiloError("tool_not_found", `No tool named ${JSON.stringify(name)}.${hint}`);
}

/** Reads `TOOL --flag value …`. After the tool's name, its own flags win over the shared ones. */
export function readArguments(tools: readonly ToolDefinition[], args: readonly string[]): Request {
  const request: Request = { input: {}, json: false, help: false };
  const values = new Map<string, unknown>();
  const rest = args.filter((arg) => arg !== "--");
  let flags: Flag[] = [];
  const flagNamed = (name: string): Flag | undefined =>
    flags.find(({ key }) => key === name) ?? flags.find((flag) => flag.name === name);

  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, inline] = FLAG.exec(arg === "-h" ? "--help" : arg) ?? [];
    if (name === undefined) {
      if (request.tool)
        refuse(`${request.tool.name} takes only flags. Quote a value that has spaces.`);
      flags = flagsOf((request.tool = findTool(tools, arg)));
      continue;
    }
    const next = (): string | undefined =>
      inline ?? (FLAG.test(rest[0] ?? "") ? undefined : rest.shift());
    const text = (): string =>
      next() ??
      refuse(`--${name} needs a value. For one that starts with "--", write --${name}=VALUE.`);
    const flag = flagNamed(name);
    const negated = name.startsWith("no-") ? flagNamed(name.slice(3)) : undefined;
    if (flag) add(values, flag, flag.types.includes("boolean") ? (next() ?? "true") : text());
    else if (negated?.types.includes("boolean") && inline === undefined)
      add(values, negated, "false");
    else if (name === "json" || name === "help") request[name] = inline !== "false";
    else if (name === "timeout-ms") request.timeoutMs = durationOf(text());
    else if (name === "input") {
      const input = tryParseJson(text());
      request.input = isPlainObject(input) ? input : refuse("--input takes a JSON object.");
    } else {
      const known = [...flags.map((each) => each.name), ...OWN_FLAGS].map((each) => `--${each}`);
      const hint = didYouMean(`--${name}`, known) || " Add --help to see the flags.";
      throw new SiloError(
        "unknown_option",
        `${request.tool?.name ?? "The skill"} has no flag "--${name}".${hint}`,
      );
    }
  }
  return { ...request, input: { ...request.input, ...Object.fromEntries(values) } };
}

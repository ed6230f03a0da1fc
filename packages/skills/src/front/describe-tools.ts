import type { ToolDefinition } from "@burn0/silo-core";
import { propertiesOf } from "../author/input-schema.js";
import type { SkillManifest } from "../contracts.js";
import { type Flag, flagsOf } from "./flags.js";

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

function shapeOf({ types, itemTypes, schema }: Flag): string {
  if (Array.isArray(schema.enum)) return schema.enum.map(String).join(" or ");
  const keys = propertiesOf(schema).map(([key]) => key);
  if (keys.length > 0) return `JSON object with ${keys.join(", ")}`;
  const list = `JSON array${itemTypes.length > 0 ? ` of ${itemTypes.join(" or ")}` : ""}`;
  const names: Record<string, string> = { object: "JSON object", array: list };
  return types.map((type) => names[type] ?? type).join(" or ") || "text or JSON";
}

function flagLine(flag: Flag): string {
  const { description, default: fallback } = flag.schema;
  const notes = [
    shapeOf(flag),
    ...(flag.isRequired ? ["required"] : []),
    ...(fallback === undefined ? [] : [`default ${JSON.stringify(fallback)}`]),
  ];
  const about = typeof description === "string" ? `: ${oneLine(description)}` : "";
  return `- \`--${flag.name}\` (${notes.join("; ")})${about}`;
}

/** Markdown, for help and for SKILL.md alike. */
export function describeTool(tool: ToolDefinition): string {
  const flags = flagsOf(tool).map(flagLine).join("\n");
  return [`## ${tool.name}`, tool.description.trim(), flags].filter(Boolean).join("\n\n");
}

export function formatHelp(
  { name, description, tools }: SkillManifest,
  only?: ToolDefinition,
): string {
  const usage =
    "Give a tool's name and its flags, or all its arguments as `--input JSON`. " +
    "`--json` adds the data for programs, and `--timeout-ms` sets the time limit.";
  const parts = only
    ? [describeTool(only)]
    : [`# ${name}`, description, ...tools.map(describeTool)];
  return [...parts, usage].filter(Boolean).join("\n\n");
}

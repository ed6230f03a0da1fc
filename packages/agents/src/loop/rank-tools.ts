import type { ToolDefinition } from "@burn0/silo-core";

function wordsOf(text: string): Set<string> {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  const words = spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.map((word) => word.replace(/ies$/, "y").replace(/(?<=..[^s])s$/, "")));
}

/** The tools that match, best first. Whole names lead, then rare words and words in a name. */
export function rankTools(tools: readonly ToolDefinition[], query: string): ToolDefinition[] {
  const named = new Set(query.split(/[^\w-]+/));
  const entries = tools.map((tool) => ({
    tool,
    name: wordsOf(tool.name),
    description: wordsOf(tool.description ?? ""),
    score: 0,
  }));
  for (const word of wordsOf(query)) {
    const having = entries.filter(
      ({ name, description }) => name.has(word) || description.has(word),
    );
    const rarity = Math.log(1 + tools.length / having.length);
    for (const entry of having) {
      entry.score += rarity * (entry.name.has(word) ? 2 + 1 / entry.name.size : 1);
    }
  }
  const isNamed = ({ tool }: { tool: ToolDefinition }): number => Number(named.has(tool.name));
  return entries
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => isNamed(b) - isNamed(a) || b.score - a.score)
    .map(({ tool }) => tool);
}

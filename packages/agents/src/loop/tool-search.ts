import type { ToolDefinition, ToolResult } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { rankTools } from "./rank-tools.js";

const MATCHES = 10;

/** Offers a model a few of many tools, and one more with which to find the rest. */
export class ToolSearch {
  readonly name: string;
  private readonly tools: readonly ToolDefinition[];
  private readonly room: number;
  /** In order of last use. */
  private readonly loaded = new Set<ToolDefinition>();

  constructor(tools: readonly ToolDefinition[], maxTools: number) {
    this.tools = tools;
    this.room = maxTools - 1;
    this.name = "search_tools";
    while (tools.some(({ name }) => name === this.name)) this.name = `silo_${this.name}`;
  }

  /** For the system prompt. */
  instructions(): string {
    const names = this.tools.map(({ name }) => name).join(", ");
    return `You have more tools than can be shown at once. Call ${this.name} to load the ones that you need, then call them. The tools are: ${names}.`;
  }

  offered(): ToolDefinition[] {
    const query = { type: "string", description: "Tool names, or words for what you want to do" };
    const search = {
      name: this.name,
      description: "Find tools, and load the best matches so that you can call them.",
      inputSchema: { type: "object", properties: { query }, required: ["query"] },
    };
    return [search, ...this.tools.filter((tool) => this.loaded.has(tool))];
  }

  search(input: unknown): ToolResult {
    const query = isPlainObject(input) ? input.query : undefined;
    if (typeof query !== "string" || !query.trim()) {
      const message = `${this.name} takes {"query": "some words"}.`;
      return { output: { code: "invalid_input", message }, isError: true };
    }
    const matches = rankTools(this.tools, query).slice(0, Math.min(MATCHES, this.room));
    for (const tool of matches.toReversed()) this.load(tool);
    return { output: { loaded: matches.map(({ name, description }) => ({ name, description })) } };
  }

  /** When there is no room, the tool that has gone unused for longest makes way. */
  load(tool: ToolDefinition): void {
    this.loaded.delete(tool);
    this.loaded.add(tool);
    const [oldest] = this.loaded;
    if (oldest && this.loaded.size > this.room) this.loaded.delete(oldest);
  }
}

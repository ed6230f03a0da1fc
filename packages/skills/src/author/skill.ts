import { type Schema, SiloError, type ToolDefinition, type ToolInput } from "@burn0/silo-core";
import { didYouMean, LONGEST_DELAY_MS } from "@burn0/silo-core/internal";
import type { SkillManifest, SkillResult } from "../contracts.js";
import { failed } from "../results.js";
import { isVariableName } from "../variables.js";
import { type CallableTool, callTool } from "./call-tool.js";
import { currentHost } from "./current-host.js";
import { readInputSchema, type StandardSchema } from "./input-schema.js";

export type SkillOptions = {
  /** What the skill does and when to use it. */
  description?: string;
  /** How to use the tools well, in Markdown. */
  instructions?: string;
  /** The names that `requireSecret` is called with. Their values are masked. */
  secrets?: readonly string[];
  /** Other environment variables that the skill reads. They are not masked. */
  env?: readonly string[];
  /** How long one call may take. The default is 60 seconds. */
  timeoutMs?: number;
};

export type SkillTool<Input, InputSchema> = Omit<ToolDefinition, "inputSchema"> & {
  inputSchema?: InputSchema;
  /** Gives an `AgentResponse`, Markdown, or any JSON. */
  run(input: NoInfer<Input>): unknown;
};

export const DEFAULT_SKILL_TIMEOUT_MS = 60_000;

function demand(holds: boolean, message: string): void {
  if (!holds) throw new SiloError("skill_invalid", message);
}

export class Skill {
  readonly #facts: Omit<SkillManifest, "tools" | "serves">;
  readonly #tools = new Map<string, CallableTool & { definition: ToolDefinition }>();

  constructor(name: string, options: SkillOptions = {}) {
    const { description = "", instructions = "", secrets = [], env = [] } = options;
    const { timeoutMs = DEFAULT_SKILL_TIMEOUT_MS } = options;
    demand(
      typeof name === "string" && /^[\w.-]{1,64}$/.test(name),
      'A skill needs a name of letters, digits and hyphens: new Skill("tracker").',
    );
    demand(
      typeof description === "string" && typeof instructions === "string",
      `The description and instructions of ${name} must be text.`,
    );
    demand(
      [secrets, env].every((names) => Array.isArray(names) && names.every(isVariableName)),
      `The secrets and env of ${name} must be lists of names, such as ["API_TOKEN"].`,
    );
    demand(
      Number.isInteger(timeoutMs) && timeoutMs > 0 && timeoutMs <= LONGEST_DELAY_MS,
      `The timeoutMs of ${name} must be a whole number above 0.`,
    );
    const declaration = { name, secrets: [...secrets], env: [...env] };
    this.#facts = { ...declaration, description, instructions, timeoutMs };
    currentHost().declare(declaration);
  }

  /** Adds a tool. Its input's type comes from a zod schema, or from one made with `object(…)`. */
  tool<Input>(tool: SkillTool<Input, StandardSchema<Input>> & { inputSchema: object }): this;
  tool<Input = ToolInput>(tool: SkillTool<Input, Schema<Input>>): this;
  tool(tool: SkillTool<never, object>): this {
    const { name, description, readOnly } = tool;
    demand(
      typeof name === "string" && /^\w[\w-]{0,63}$/.test(name),
      `The tool name ${JSON.stringify(name)} must be 1 to 64 letters, digits, underscores and hyphens.`,
    );
    demand(!this.#tools.has(name), `There are two tools named ${name}.`);
    demand(
      typeof description === "string" && description.trim() !== "",
      `${name} needs a description.`,
    );
    demand(typeof tool.run === "function", `${name} needs a run function.`);
    const schema = readInputSchema(name, tool.inputSchema);
    const definition = { name, description, inputSchema: schema.json, readOnly };
    this.#tools.set(name, { definition, schema, run: (input) => tool.run(input) });
    return this;
  }

  /** Makes the file a command line: `TOOL --flag value`. */
  run(): Promise<void> {
    return this.#serve("command-line");
  }

  /** Makes the file an MCP server on stdio. */
  runMcp(): Promise<void> {
    return this.#serve("mcp");
  }

  async #serve(serves: SkillManifest["serves"]): Promise<void> {
    const tools = [...this.#tools.values()].map(({ definition }) => definition);
    demand(
      tools.length > 0,
      `${this.#facts.name} has no tools. Add them with app.tool() before app.run().`,
    );
    const manifest = { ...this.#facts, tools, serves };
    await currentHost().serve({ manifest, call: (name, input) => this.#call(name, input) });
  }

  async #call(name: string, input: unknown): Promise<SkillResult> {
    const tool = this.#tools.get(name);
    if (tool) return callTool(tool, input);
    const hint = didYouMean(name, [...this.#tools.keys()]);
    return failed("tool_not_found", `No tool named ${JSON.stringify(name)}.${hint}`);
  }
}

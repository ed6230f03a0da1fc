import { SiloError } from "@burn0/silo-core";
import { assertSafeName, type EnvironmentFolder } from "@burn0/silo-project";
import { addStub, type Scaffolded } from "./add-stub.js";
import { wordsOf } from "./free-names.js";

export type NewTool = { name: string; description?: string };

// Model providers refuse any other tool name.
const TOOL_NAME = /^[A-Za-z0-9][\w-]{0,63}$/;

/** Adds a tool that refuses every call until it is written. */
export async function scaffoldTool(folder: EnvironmentFolder, tool: NewTool): Promise<Scaffolded> {
  const { name } = tool;
  assertSafeName(name, "tool");
  if (!TOOL_NAME.test(name)) {
    throw new SiloError(
      "unsafe_name",
      `${JSON.stringify(name)} cannot name a tool. Use up to 64 letters, digits, "_" and "-", ` +
        `as in "refund_order".`,
    );
  }
  const description = tool.description || `Describe what ${name} does, and when it is refused.`;
  return addStub(folder, {
    kind: "tool",
    definition: { key: "name", value: name, beside: "inputSchema" },
    stem: wordsOf(name).join("-"),
    imports: ["defineTool", "object", "toolError"],
    literal: `{
  name: "${name}",
  description: ${JSON.stringify(description)},
  inputSchema: object({}),
  // SILO_STUB: remove this comment once the tool is written.
  // run(state, input) changes state in place and returns what the agent sees.
  run() {
    throw toolError("not_implemented", "${name} is not written yet.");
  },
}`,
  });
}

import { SiloError } from "@burn0/silo-core";
import { objectSchema, resultText, type ToolAccess } from "./tool-access.js";

function explainMissing(cause: unknown): never {
  if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
  throw new SiloError(
    "package_missing",
    "langChainTools needs LangChain. Install it with: npm install @langchain/core",
    { cause },
  );
}

/** Tools for LangChain's `createAgent` and `bindTools`, and LangGraph's `ToolNode`. */
// oxlint-disable-next-line typescript/no-explicit-any -- these types must load without LangChain
export async function langChainTools({ tools, callTool }: ToolAccess): Promise<any[]> {
  const { DynamicStructuredTool } = await import("@langchain/core/tools").catch(explainMissing);

  /** Skips LangChain's own check of the arguments, which would keep a bad call out of the trace. */
  class EpisodeTool extends DynamicStructuredTool {
    override call(...given: Parameters<InstanceType<typeof DynamicStructuredTool>["call"]>) {
      const unchecked = Object.create(this, { schema: { value: {} } }) as this;
      return DynamicStructuredTool.prototype.call.apply(unchecked, given);
    }
  }

  return tools.map(
    (tool) =>
      new EpisodeTool({
        name: tool.name,
        description: tool.description,
        schema: objectSchema(tool),
        func: async (input: unknown) => resultText(await callTool(tool.name, input)),
      }),
  );
}

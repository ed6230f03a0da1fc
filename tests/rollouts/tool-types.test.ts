import { afterAll, expect, it } from "vitest";
import { fileURLToPath } from "node:url";
import { createProject, removeProjects } from "../testing/project.js";
import { typeCheck } from "../testing/type-check.js";

afterAll(removeProjects);

const core = fileURLToPath(new URL("../../packages/core/src/index.js", import.meta.url));
const zod = fileURLToPath(new URL("../../node_modules/zod/index.js", import.meta.url));

const SOURCE = `
import { z } from ${JSON.stringify(zod)};
import { array, choice, defineTool, integer, nullable, object, string, toolsFor } from ${JSON.stringify(core)};
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type State = { count: number };
type Input = { id: string; kind: "a" | "b"; lines?: { n: number }[]; note?: string | null };

const inputSchema = object(
  { id: string(), kind: choice(["a", "b"]) },
  { lines: array(object({ n: integer() })), note: nullable(string()) },
);
const about = { name: "t", description: "" };

toolsFor<State>()({ ...about, inputSchema, run: (state, input) => true satisfies Same<[typeof state, typeof input], [State, Input]> });
defineTool({ ...about, inputSchema, run: (_: State, input) => true satisfies Same<typeof input, Input> });
defineTool<State>({ ...about, inputSchema: { type: "object" }, run: (_, input) => true satisfies Same<typeof input, Record<string, unknown>> });
// @ts-expect-error -- the schema has no such field
toolsFor<State>()({ ...about, inputSchema, run: (_, input) => input.missing });

const fromZod = z.object({ id: z.string(), size: z.number().default(1), note: z.string().optional() });
type Parsed = { id: string; size: number; note?: string | undefined };
toolsFor<State>()({ ...about, inputSchema: fromZod, run: (_, input) => true satisfies Same<typeof input, Parsed> });
defineTool({ ...about, inputSchema: fromZod, run: (_: State, input) => true satisfies Same<typeof input, Parsed> });
defineTool<State>({ ...about, inputSchema: fromZod, run: () => null });
`;

it("infers a tool's input from its schema", async () => {
  const project = createProject({ "tools.mts": SOURCE });
  await expect(typeCheck(project.dir, ["tools.mts"], ["--skipLibCheck"])).resolves.toBeUndefined();
});

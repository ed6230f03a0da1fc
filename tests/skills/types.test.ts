import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { typeCheck } from "../testing/type-check.js";

afterAll(removeProjects);

it("infers a tool's input from zod and from the builders, and compiles the scaffold", async () => {
  const project = createProject({
    "package.json": { type: "module" },
    "typed.ts": `import { integer, object, Skill } from "@burn0/silo/skills";
      import { z } from "zod";
      type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
      const about = { name: "a", description: "A." };
      new Skill("typed")
        .tool({ ...about, inputSchema: z.object({ n: z.number().default(1) }), run: (input) => true satisfies Same<typeof input.n, number> })
        .tool({ ...about, inputSchema: object({}, { n: integer() }), run: (input) => true satisfies Same<typeof input.n, number | undefined> })
        .tool({ ...about, inputSchema: { type: "object" }, run: (input) => true satisfies Same<typeof input.n, unknown> })
        .tool({ ...about, inputSchema: { type: "object" }, run: (input: { n: number }) => input.n })
        .tool({ ...about, run: () => "none" });`,
  });
  project.linkSilo();
  symlinkSync(
    fileURLToPath(new URL("../../node_modules/zod", import.meta.url)),
    project.path("node_modules", "zod"),
    "junction",
  );
  await project.mustSilo("skill init fresh --secrets KEY");
  await expect(typeCheck(project.dir, ["typed.ts", "fresh/skill.ts"])).resolves.toBeUndefined();
});

import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { ensureProject } from "@burn0/silo-project";
import { validateEnvironment } from "../validate-environment.js";
import { childProbe } from "./child-probe.js";

export const REPOSITORY = fileURLToPath(new URL("../../../..", import.meta.url));

export const task = (id: string, verifierId: string) =>
  JSON.stringify({
    id,
    title: id,
    instruction: "Count the items.",
    difficulty: "easy",
    verifierId,
  });

export const state = (fields: string, top = "") => `import { indexById } from "@burn0/silo";
import items from "./data/items.json" with { type: "json" };
${top}
export const createState = () => ({ items: indexById(items),
${fields} });`;

export const tool = (name: string, schema = "{ type: 'object' }") =>
  `{ name: "${name}", description: "A tool.", inputSchema: ${schema}, run: () => 1 }`;

export const verifier = (id: string, taskId: string, checks = "[check('Done', false)]") =>
  `{ id: "${id}", taskId: "${taskId}", name: "A verifier", check: () => ${checks} }`;

export const tools = (...all: string[]) => `export const tools = [${all.join()}];`;

export const verifiers = (...all: string[]) =>
  `import { check } from "@burn0/silo";\nexport const verifiers = [${all.join()}];`;

export const INDEX = `import { bindTools as bind } from "@burn0/silo";
import { tools } from "./tools/index.js";
export { createState } from "./state.js";
export { verifiers } from "./verifiers/index.js";
export const bindTools = (state: object) => bind(state, tools);
`;

const SOUND = {
  "silo.environment.json": "{}",
  "index.ts": INDEX,
  "state.ts": state(""),
  "data/items.json": `[{"id": "A"}, {"id": "B"}]`,
  "tasks/T1.json": task("T1", "V1"),
  "tools/index.ts": tools(tool("count")),
  "verifiers/index.ts": verifiers(verifier("V1", "T1")),
};

/** A sound environment named "shop", with these files written over it, or removed when null. */
export function shop(changed: Record<string, string | null> = {}, { installed = true } = {}) {
  const top = realpathSync.native(mkdtempSync(join(tmpdir(), "silo-validate-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const root = join(top, "my runs", "é#1");
  const dir = join(root, ".silo", "environments", "shop");
  ensureProject(root);
  for (const [file, text] of Object.entries({ ...SOUND, ...changed })) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    if (text === null) rmSync(join(dir, file), { force: true });
    else writeFileSync(join(dir, file), text);
  }
  if (installed) {
    mkdirSync(join(root, "node_modules", "@burn0"), { recursive: true });
    symlinkSync(REPOSITORY, join(root, "node_modules", "@burn0", "silo"), "junction");
  }
  const validate = (options: { name?: string; timeoutMs?: number } = {}) =>
    validateEnvironment({ root, name: "shop", probe: childProbe, ...options });
  return { root, dir, validate };
}

import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_TSCONFIG } from "@burn0/silo-project";
import { expect, it } from "vitest";
import { REPOSITORY, shop, state } from "../testing/shop.js";

const TSCONFIG = "../../tsconfig.json";
const WRONG = { "state.ts": state("", `const é = "é", n: number = "one";`) };
const options = (more: object) =>
  JSON.stringify({
    ...DEFAULT_TSCONFIG,
    compilerOptions: { ...DEFAULT_TSCONFIG.compilerOptions, ...more },
  });

/** What the real tsc prints, in the form of a finding's message. */
function tscSays(dir: string) {
  const tsc = join(REPOSITORY, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(
    process.execPath,
    [tsc, "-p", TSCONFIG, "--pretty", "false"],
    { cwd: dir, encoding: "utf8" },
  );
  const messages = stdout
    .split(/\r?\n(?=\S)/)
    .filter(Boolean)
    .map((text) =>
      text
        .trim()
        .replace(/\s*\n\s*/g, " ")
        .replace(/\((\d+),(\d+)\): /, ":$1:$2 ")
        .replace(/error TS\d+: /, ""),
    );
  return { passed: status === 0, messages };
}

const typeErrors = async (project: ReturnType<typeof shop>) =>
  (await project.validate()).findings
    .filter(({ code }) => code === "typecheck")
    .map(({ message }) => message);

it.each<[string, boolean, Record<string, string>]>([
  ["a sound environment", true, {}],
  ["a wrong type", false, WRONG],
  [
    "a chain of messages",
    false,
    { "x.ts": `const a = { b: { c: 1 } }; export const d: { b: { c: string } } = a;` },
  ],
  [
    "a type-only import of nothing",
    false,
    { "x.ts": `import type { A } from "./gone.js"; export type B = A;` },
  ],
  ["a syntax error beside a wrong type", false, { ...WRONG, "x.ts": "const = ;" }],
  [
    "an error in a file outside .silo",
    false,
    { "x.ts": `import "../../../lib.js";`, "../../../lib.ts": "export const a: 1 = 2;" },
  ],
  [
    "a global from another environment",
    true,
    {
      "../other/silo.environment.json": "{}",
      "../other/g.d.ts": "declare const G: 1;",
      "x.ts": "export const g = G;",
    },
  ],
  [
    "a stricter option",
    false,
    { [TSCONFIG]: options({ noUnusedLocals: true }), "x.ts": "const a = 1;" },
  ],
  [
    "a looser option",
    true,
    { [TSCONFIG]: options({ strict: false }), "x.ts": "export const f = (a) => a;" },
  ],
  [
    "paths",
    true,
    {
      [TSCONFIG]: options({ paths: { "@/*": ["../*"] } }),
      "../../../lib.ts": "export type A = 1;",
      "x.ts": `export type { A } from "@/lib.js";`,
    },
  ],
  [
    "an extended config",
    false,
    {
      [TSCONFIG]: `{"extends": "./base.json"}`,
      "../../base.json": options({ noUnusedLocals: true }),
      "x.ts": "const a = 1;",
    },
  ],
  [
    "a declaration error",
    false,
    {
      [TSCONFIG]: options({ declaration: true }),
      "x.ts": "export const A = class { private a = 1; };",
    },
  ],
  ["an unknown option", false, { ...WRONG, [TSCONFIG]: options({ strickt: true }) }],
  ["a bad option value", false, { [TSCONFIG]: options({ target: "es1999" }) }],
  ["options that conflict", false, { ...WRONG, [TSCONFIG]: options({ module: "nodenext" }) }],
  ["a removed option", false, { [TSCONFIG]: options({ baseUrl: "." }) }],
  ["missing global types", false, { [TSCONFIG]: options({ types: ["absent"] }) }],
  ["a config that is not JSON", false, { [TSCONFIG]: options({}).slice(0, -1) }],
  [
    "an extended config that is not JSON",
    false,
    { [TSCONFIG]: `{"extends": "./base.json"}`, "../../base.json": options({}).slice(0, -1) },
  ],
  ["a config with comments", true, { [TSCONFIG]: `// Ours.\n${options({}).slice(0, -1)},}` }],
  [
    "a listed file that is missing",
    false,
    { [TSCONFIG]: options({}).replace("{", `{"files": ["gone.ts"],`) },
  ],
  ["an empty config", false, { ...WRONG, [TSCONFIG]: "" }],
  ["a config that extends nothing", false, { [TSCONFIG]: `{"extends": "./gone.json"}` }],
  ["a config with no inputs", false, { [TSCONFIG]: `{"include": ["nothing"]}` }],
])("agrees with tsc on %s", async (_, passes, files) => {
  const project = shop(files);
  const tsc = tscSays(project.dir);
  expect(tsc.passed).toBe(passes);
  expect(await typeErrors(project)).toEqual(tsc.messages);
});

it("gives file, line and column from the environment's folder", async () => {
  expect(await shop(WRONG).validate()).toEqual({
    environment: "shop",
    ok: false,
    findings: [
      {
        level: "error",
        code: "typecheck",
        message: "state.ts:3:16 Type 'string' is not assignable to type 'number'.",
      },
    ],
    counts: { data: 1, tasks: 1, tools: 1, verifiers: 1 },
  });
});

it("uses the default settings when there is no tsconfig", async () => {
  const project = shop({ ...WRONG, "x.ts": "export const f = (a) => structuredClone(a);" });
  const { messages } = tscSays(project.dir);
  expect(messages).toHaveLength(2);
  rmSync(join(project.dir, TSCONFIG));
  expect(await typeErrors(project)).toEqual(messages);
});

it("leaves another environment's errors to that environment", async () => {
  const project = shop({
    ...WRONG,
    "../shop2/silo.environment.json": "{}",
    "../shop2/index.ts": "const = ;",
  });
  expect(await typeErrors(project)).toEqual([expect.stringMatching(/^state\.ts:3:16 /)]);
});

it("checks against the running Silo when none is installed, and says so", async () => {
  const misuse = { "x.ts": `import { check } from "@burn0/silo"; check(1, true);` };
  const { findings } = await shop(misuse, { installed: false }).validate();
  expect(findings).toMatchObject([
    { level: "error", message: tscSays(shop(misuse).dir).messages[0] },
    { level: "warning", code: "silo_not_installed" },
  ]);
});

it("warns when the tsconfig leaves the environment out", async () => {
  const project = shop({
    ...WRONG,
    [TSCONFIG]: `{"files": ["a.ts"], "compilerOptions": {"noEmit": true}}`,
    "../../a.ts": "",
  });
  expect(await project.validate()).toMatchObject({
    ok: true,
    findings: [{ code: "typecheck_skipped" }],
  });
});

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { expect } from "vitest";
import { root } from "../../../scripts/build/workspace.mjs";
import { type Place, type Ran, run } from "../../testing/run.js";
import { typeCheck } from "../../testing/type-check.js";
import { type Block, readPage } from "./read-page.js";
import { scratchProject } from "./scratch-project.js";
import { shows, steady } from "./shows.js";

type Reader = { project: Place; unchecked: Set<string>; last?: Ran };

const OPTIONS = ["exit", "output", "title", "broken", "run", "from", "tested-in"];
// Under another name a block would pass without being checked.
const ALIASES = ["bash", "shell", "zsh", "console", "typescript", "javascript"];

async function checkTypes({ project, unchecked }: Reader) {
  const files = [...unchecked].filter((file) => existsSync(join(project.cwd, file)));
  unchecked.clear();
  if (files.length > 0) await typeCheck(project.cwd, files, ["--skipLibCheck"]);
}

async function execute(reader: Reader, block: Block, command: string, args: string[]) {
  const ran = await run(command, args, reader.project);
  const wanted = Number(block.options.get("exit") ?? 0);
  if (ran.code !== wanted) throw new Error(`Exited ${ran.code}, not ${wanted}:\n${ran.output}`);
  reader.last = ran;
}

function compareOutput({ last, project }: Reader, { lang, code }: Block) {
  if (!last) throw new Error("No command comes before this output.");
  const printed = (text: string) => steady(text.replaceAll(project.cwd, "/project"));
  if (lang === "json") {
    expect(JSON.parse(printed(last.stdout))).toMatchObject(JSON.parse(steady(code)));
  } else if (!shows(steady(code), printed(last.output))) {
    throw new Error(`The page shows:\n${code}\nThe command printed:\n${last.output}`);
  }
}

async function writeExample(reader: Reader, block: Block) {
  const { lang, code, options } = block;
  const file = options.get("title") ?? `line-${block.line}.${lang}`;
  const path = join(reader.project.cwd, file);
  if (reader.unchecked.has(file)) await checkTypes(reader);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code);
  if (lang === "ts" && !options.has("broken")) reader.unchecked.add(file);
  if (!options.has("run")) return;
  const outfile = `${path}.mjs`;
  await build({
    entryPoints: [path],
    outfile,
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    logLevel: "silent",
  });
  await execute(reader, block, process.execPath, [outfile]);
}

async function follow(reader: Reader, block: Block) {
  const { lang, code, options } = block;
  const unknown = [...options.keys()].find((name) => !OPTIONS.includes(name));
  if (unknown) throw new Error(`Unknown option "${unknown}". See tests/docs/README.md.`);
  if (ALIASES.includes(lang)) throw new Error(`Write sh, ts or js, not "${lang}".`);

  const test = options.get("tested-in");
  if (test !== undefined) {
    if (!test || !existsSync(join(root, test))) throw new Error(`There is no file "${test}".`);
    reader.last = undefined;
    return;
  }
  const source = options.get("from");
  if (source !== undefined) {
    if (shows(`...\n${code}\n...`, readFileSync(join(root, source), "utf8"))) return;
    throw new Error(`These lines are not in ${source}.`);
  }
  if (options.has("output")) return compareOutput(reader, block);

  if (lang === "json" && !options.has("broken")) JSON.parse(code);
  if (lang === "js" && !options.has("broken")) await transform(code, { format: "esm" });
  if (options.has("title") || options.has("run") || lang === "ts")
    await writeExample(reader, block);
  else if (lang === "sh") await execute(reader, block, "sh", ["-ec", code]);
}

/** Does what a page tells its reader to do, and throws at the first block that is untrue. */
export async function followPageIn(project: Place, name: string, markdown: string) {
  const reader: Reader = { project, unchecked: new Set() };
  for (const block of readPage(markdown).blocks) {
    await follow(reader, block).catch((error: Error) => {
      error.message = `${name}:${block.line}: ${error.message}`;
      throw error;
    });
  }
  await checkTypes(reader);
}

export async function followPage(name: string, markdown: string): Promise<void> {
  const project = await scratchProject();
  await followPageIn(project, name, markdown).finally(() => project.remove());
}

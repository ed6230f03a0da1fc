import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { compileModule } from "../compile-module.js";

const BUILT = new URL("../../../dist/index.js", import.meta.url).href;

export const npmPackage = (dir: string, code: string) => ({
  [`${dir}/package.json`]: `{"type": "module", "exports": "./main.js"}`,
  [`${dir}/main.js`]: code,
});

/** A project under an awkward path, removed when the test ends. */
export function scratchProject(files: Record<string, string | Uint8Array>, folder = "my runs/é#1") {
  const top = realpathSync.native(mkdtempSync(join(tmpdir(), "silo-loader-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const root = join(top, folder);
  const at = (file: string) => join(root, file);

  function write(more: Record<string, string | Uint8Array>) {
    for (const [file, content] of Object.entries(more)) {
      mkdirSync(dirname(at(file)), { recursive: true });
      writeFileSync(at(file), content);
    }
  }
  function link(file: string, target: string) {
    mkdirSync(dirname(at(file)), { recursive: true });
    rmSync(at(file), { force: true });
    symlinkSync(at(target), at(file), "junction");
  }
  /** Runs a function body in plain Node, where no test runner stands in for `import`. */
  async function inNode(body: string, env: Record<string, string> = {}) {
    const script = `import * as project from ${JSON.stringify(BUILT)};
      const root = ${JSON.stringify(root)};
      console.log(JSON.stringify(await (async () => { ${body} })() ?? null));`;
    const args = ["--input-type=module", "-e", script];
    const options = { env: { ...process.env, ...env } };
    return JSON.parse((await promisify(execFile)(process.execPath, args, options)).stdout);
  }
  const compile = (entry = "main.ts") => compileModule(root, entry);
  /** The entry's default export. */
  async function evaluate(entry = "main.ts") {
    const compiled = JSON.stringify(await compile(entry));
    return inNode(`return (await project.importCompiled(${compiled})).default`);
  }

  write(files);
  return { root, at, write, link, inNode, compile, evaluate };
}

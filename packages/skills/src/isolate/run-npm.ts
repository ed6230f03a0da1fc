import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Variables } from "../variables.js";

export type NpmOptions = {
  cwd: string;
  variables: Variables;
  timeout: number;
  signal?: AbortSignal;
};

/** An MCP client starts its servers with a PATH that may not lead to npm. */
function npmBesideNode(): string | undefined {
  const script = join("node_modules", "npm", "bin", "npm-cli.js");
  const home = dirname(process.execPath);
  return [join(home, script), join(home, "..", "lib", script)].find((path) => existsSync(path));
}

/** Resolves to what npm printed. `args` must be fixed words, since Windows may need a shell. */
export function runNpm(
  args: string[],
  { cwd, variables, timeout, signal }: NpmOptions,
): Promise<string> {
  // Under `npm run` and `npx`, these would point the install at the user's project.
  const foreign = /^npm_(package_|lifecycle_|config_(local_prefix|workspaces?|global|dry_run)$)/i;
  const env = Object.fromEntries(Object.entries(variables).filter(([name]) => !foreign.test(name)));
  const script = npmBesideNode();
  const shell = !script && process.platform === "win32";
  const options = { cwd, env, timeout, signal, shell, windowsHide: true, maxBuffer: 2 ** 26 };
  const [program, words] = script ? [process.execPath, [script, ...args]] : ["npm", args];
  return new Promise((resolve, reject) => {
    execFile(program, words, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout.trim());
      if (error.code === "ENOENT") return reject(new Error("npm is not installed."));
      const said = stderr.trim().split("\n").slice(0, 8).join("\n") || error.message;
      reject(new Error(error.killed ? `npm did not finish within ${timeout} ms.` : said));
    });
  });
}

import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The built CLI. Build before running a test that uses it. */
export const SILO_BIN = fileURLToPath(new URL("../../dist/silo.js", import.meta.url));

export type Finished = {
  status: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
  /** stdout, parsed. Reading it throws unless stdout is exactly one JSON document. */
  // oxlint-disable-next-line typescript/no-explicit-any -- tests assert on the shape
  readonly json: any;
};

export type Running = {
  child: ChildProcessWithoutNullStreams;
  finished: Promise<Finished>;
  /** Resolves once stdout or stderr matches, and rejects if the process ends first. */
  waitFor: (pattern: RegExp) => Promise<RegExpExecArray>;
};

export type RunOptions = {
  /** Relative to the project. */
  cwd?: string;
  env?: Record<string, string | undefined>;
};

/** A line is split at its spaces. Pass a list when an argument holds one. */
export type Arguments = string | readonly string[];

export type Project = {
  dir: string;
  path(...parts: string[]): string;
  /** Writes files and their folders. What is neither text nor bytes is written as JSON. */
  write(files: Record<string, unknown>): void;
  read(file: string): string;
  // oxlint-disable-next-line typescript/no-explicit-any -- tests assert on the shape
  readJson(file: string): any;
  exists(file: string): boolean;
  /** Makes `@burn0/silo` resolve in the project, as it does once installed. */
  linkSilo(): void;
  /** Runs the CLI to its end, with nothing on stdin. */
  silo(args: Arguments, options?: RunOptions): Promise<Finished>;
  /** The same for set-up steps: throws, with the output, unless it exits 0. */
  mustSilo(args: Arguments, options?: RunOptions): Promise<Finished>;
  /** Starts the CLI in the background. */
  spawn(args: Arguments, options?: RunOptions): Running;
};

const folders: string[] = [];
const children = new Set<ChildProcessWithoutNullStreams>();

/** An empty folder outside the checkout. Pair it with `afterAll(removeProjects)`. */
export function createProject(files: Record<string, unknown> = {}, name = "project"): Project {
  const parent = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "silo-test-")));
  folders.push(parent);
  const dir = join(parent, name);
  fs.mkdirSync(dir, { recursive: true });

  const project: Project = {
    dir,
    path: (...parts) => join(dir, ...parts),
    write(contents) {
      for (const [file, content] of Object.entries(contents)) {
        const isRaw = typeof content === "string" || content instanceof Uint8Array;
        fs.mkdirSync(dirname(join(dir, file)), { recursive: true });
        fs.writeFileSync(join(dir, file), isRaw ? content : JSON.stringify(content, null, 2));
      }
    },
    read: (file) => fs.readFileSync(join(dir, file), "utf8"),
    readJson: (file) => JSON.parse(project.read(file)),
    exists: (file) => fs.existsSync(join(dir, file)),
    linkSilo() {
      const scope = join(dir, "node_modules", "@burn0");
      fs.mkdirSync(scope, { recursive: true });
      fs.symlinkSync(dirname(dirname(SILO_BIN)), join(scope, "silo"), "junction");
    },
    spawn: (args, options = {}) => startSilo(join(dir, options.cwd ?? ""), args, options.env),
    silo(args, options) {
      const { child, finished } = project.spawn(args, options);
      child.stdin.end();
      return finished;
    },
    async mustSilo(args, options) {
      const result = await project.silo(args, options);
      if (result.status === 0) return result;
      throw new Error(`silo ${String(args)}: ${result.status}\n${result.stdout}${result.stderr}`);
    },
  };
  project.write(files);
  return project;
}

/** Ends what this file's projects left running, and deletes them. */
export function removeProjects(): void {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders.splice(0)) {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function startSilo(cwd: string, args: Arguments, env: RunOptions["env"]): Running {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const child = spawn(process.execPath, [SILO_BIN, ...words], {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
  children.add(child);
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));

  const finished = new Promise<Finished>((resolve, reject) => {
    child.on("error", reject).on("close", (status, signal) => {
      children.delete(child);
      // Not enumerable, so that matchers which walk the result do not parse plain text.
      const json = { get: () => JSON.parse(output.stdout) };
      resolve(Object.defineProperty({ status, signal, ...output }, "json", json) as Finished);
    });
  });

  const waitFor: Running["waitFor"] = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) resolve(match);
      };
      child.stdout.on("data", look);
      child.stderr.on("data", look);
      look();
      const ended = () => new Error(`Ended without ${pattern}:\n${output.stdout}${output.stderr}`);
      finished.then(() => reject(ended()), reject);
    });

  return { child, finished, waitFor };
}

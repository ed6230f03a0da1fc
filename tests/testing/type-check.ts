import { join } from "node:path";
import { readManifest, root } from "../../scripts/build/workspace.mjs";
import { succeed } from "./run.js";

const typescript = join(root, "node_modules", "typescript");

/** Runs the real compiler in `cwd`, and throws with its findings. */
export async function tsc(cwd: string, args: string[]): Promise<void> {
  const program = join(typescript, readManifest(typescript).bin.tsc);
  await succeed(process.execPath, [program, ...args], { cwd });
}

/** Checks these files strictly, whatever tsconfig.json is near them. */
export function typeCheck(cwd: string, files: string[], flags: string[] = []): Promise<void> {
  const strict = ["--ignoreConfig", "--noEmit", "--strict", "--resolveJsonModule"];
  const node = ["--module", "nodenext", "--target", "es2023", "--types", "node"];
  const typeRoots = ["--typeRoots", join(root, "node_modules", "@types")];
  return tsc(cwd, [...strict, ...node, ...typeRoots, ...flags, ...files]);
}

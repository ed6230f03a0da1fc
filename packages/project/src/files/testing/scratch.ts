import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { type EnvironmentFolder, openEnvironment } from "../environments.js";

type Files = Record<string, string | Uint8Array>;

export function writeFiles(dir: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

/** A folder with an awkward path, removed when the test ends. */
export function scratch(files: Files = {}): string {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "silo-files-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const root = join(base, "my runs", "é#1");
  mkdirSync(root, { recursive: true });
  writeFiles(root, files);
  return root;
}

export function scratchEnvironment(files: Files = {}): EnvironmentFolder {
  const folder = openEnvironment(
    scratch({ ".silo/environments/demo/silo.environment.json": "{}" }),
  );
  writeFiles(folder.dir, files);
  return folder;
}

/** The code and message of what `act` throws. */
export function refusal(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    const { code, message } = error as { code: string; message: string };
    return `${code} ${message}`;
  }
  throw new Error("Expected a refusal.");
}

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { root } from "../../../scripts/build/workspace.mjs";
import { type Place, succeed } from "../../testing/run.js";
import { guardScope } from "../../testing/scope-guard.js";

/** A folder outside the checkout, where npm cannot fetch anything of the @burn0 scope. */
export async function openWorkbench() {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "silo-packaging-")));
  const guard = await guardScope();
  // `npm test` puts the checkout's programs on the PATH, and a user has none of them.
  const env = { ...guard.env };
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH")!;
  env[pathName] = env[pathName]!.split(delimiter)
    .filter((folder) => !folder.includes(join("node_modules", ".bin")))
    .join(delimiter);

  function folder(name: string): Place {
    const cwd = join(dir, name);
    fs.mkdirSync(cwd);
    return { cwd, env };
  }

  function project(name: string, manifest: object = {}): Place {
    const place = folder(name);
    fs.writeFileSync(
      join(place.cwd, "package.json"),
      JSON.stringify({ private: true, ...manifest }),
    );
    fs.writeFileSync(join(place.cwd, ".npmrc"), guard.npmrc);
    return place;
  }

  /** A git repository of the working tree as it is now, committed or not. */
  async function clone(name: string): Promise<Place> {
    const place = folder(name);
    const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    for (const file of (await succeed("git", list, { cwd: root })).stdout.split("\0")) {
      if (!file || !fs.existsSync(join(root, file))) continue;
      fs.mkdirSync(dirname(join(place.cwd, file)), { recursive: true });
      fs.copyFileSync(join(root, file), join(place.cwd, file));
    }
    const who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    await succeed("git", ["init", "-q", "-b", "main"], place);
    await succeed("git", ["add", "--force", "."], place);
    await succeed("git", [...who, "commit", "-qm", "Copy", "--no-gpg-sign"], place);
    return place;
  }

  function close() {
    guard.close();
    fs.rmSync(dir, { recursive: true, force: true });
  }

  return { folder, project, clone, close, asked: guard.asked };
}

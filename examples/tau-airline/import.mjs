// Creates the environment "tau-airline" in the current project, from a clone of τ-bench.
import fs from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { planFiles } from "./importer/plan-files.mjs";
import { ImportError, readClone } from "./importer/read-clone.mjs";

const USAGE = "Usage: node import.mjs <a clone of sierra-research/tau-bench>";
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The nearest folder that holds a project, or the current one. */
function projectRoot(folder = process.cwd()) {
  if (fs.existsSync(join(folder, ".silo", "environments"))) return folder;
  return dirname(folder) === folder ? process.cwd() : projectRoot(dirname(folder));
}

/** Builds it aside and moves it into place, so that a failure leaves no half of an environment. */
function create(root, target, files) {
  const draft = fs.mkdtempSync(join(root, ".tau-airline-"));
  try {
    const built = join(draft, "environment");
    fs.cpSync(beside("environment"), built, { recursive: true });
    for (const [file, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(built, file)), { recursive: true });
      fs.writeFileSync(join(built, file), text);
    }
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.renameSync(built, target);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

function main(args) {
  if (args.includes("--help") || args.includes("-h")) return USAGE;
  if (args.length !== 1) throw new ImportError("invalid_usage", USAGE);
  const root = projectRoot();
  const target = join(root, ".silo", "environments", "tau-airline");
  if (fs.existsSync(target)) {
    const message = `${target} already exists. Move or delete it to import again.`;
    throw new ImportError("environment_exists", message);
  }
  const clone = readClone(resolve(args[0]));
  const { files, tasks } = planFiles(clone);
  create(root, target, files);

  const agent = relative(".", beside("replay.agent.ts"));
  const word = /^[\w@./-]+$/.test(agent) ? agent : `"${agent}"`;
  return `Created ${relative(".", target)} with ${tasks} tasks and ${clone.conversations.length} recorded conversations.
Replay them: npx @burn0/silo eval --env tau-airline --agent ${word} --runs 4`;
}

try {
  console.log(main(process.argv.slice(2)));
} catch (error) {
  const code = error instanceof ImportError ? error.code : "import_failed";
  console.error(`error  ${code}  ${error.message}`);
  process.exitCode = 2;
}

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@burn0/silo-core/internal";
import { openKeychain } from "@burn0/silo-skills";
import { cacheFolder, KEYCHAIN_FIX, runNpm, tryCompiler } from "@burn0/silo-skills/internal";
import { tryTypeChecker } from "@burn0/silo-validate/internal";
import type { ProjectContext } from "../project-context.js";
import { checkProject } from "./check-project.js";
import type { DoctorCheck, DoctorReport } from "./doctor-report.js";

const WAIT_MS = 30_000;
const REINSTALL =
  "Reinstall Silo on this machine without --omit=optional, so that it gets this platform's binary.";

/** `work` uses the thing for real, and says what it found. */
async function attempt(
  name: DoctorCheck["name"],
  level: "warn" | "fail",
  fix: string,
  work: () => string | Promise<string>,
): Promise<DoctorCheck> {
  try {
    return { name, status: "pass", detail: await work() };
  } catch (error) {
    return { name, status: level, detail: messageOf(error).replace(fix, "").trim(), fix };
  }
}

export function checkNode(version: string): string {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return `Node ${version}`;
  throw new Error(`Node ${version} is too old.`);
}

function checkCache(): string {
  const dir = cacheFolder();
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  rmSync(mkdtempSync(join(dir, "probe-")), { recursive: true });
  return `${dir} can be written to`;
}

export async function doctor(context: ProjectContext): Promise<DoctorReport> {
  const variables = process.env;
  const keychainFix =
    variables.SILO_KEYCHAIN === "off" ? "Unset SILO_KEYCHAIN to use it." : KEYCHAIN_FIX;
  const checks = await Promise.all([
    attempt("node", "fail", "Install Node 20.19 or later.", () => checkNode(process.versions.node)),
    attempt(
      "package-manager",
      "warn",
      "Install npm, which comes with Node. Skills' dependencies need it.",
      async () => {
        return `npm ${await runNpm(["--version"], { cwd: tmpdir(), variables, timeout: WAIT_MS })}`;
      },
    ),
    attempt("esbuild", "fail", REINSTALL, async () => `esbuild ${await tryCompiler()}`),
    attempt("type-checker", "fail", REINSTALL, async () => `TypeScript ${await tryTypeChecker()}`),
    attempt("keychain", "warn", keychainFix, async () => {
      const { length } = await openKeychain({ ...variables, SILO_HEADLESS: "1" }).list();
      return `It answers, and holds ${length} of Silo's secrets`;
    }),
    attempt("cache", "fail", "Set SILO_CACHE_DIR to a folder that you can write to.", checkCache),
    checkProject(context),
  ]);
  return { ok: checks.every(({ status }) => status !== "fail"), checks };
}

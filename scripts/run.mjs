import { spawnSync } from "node:child_process";

/** Runs a program and returns its stdout when that is piped. A failure ends this process too. */
export function run(command, args, options = {}) {
  // npm and npx are .cmd files on Windows, which only a shell can start.
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  const { status, error, stdout } = spawnSync(
    command,
    shell ? args.map((arg) => `"${arg}"`) : args,
    { stdio: "inherit", encoding: "utf8", maxBuffer: Infinity, shell, ...options },
  );
  if (status === 0) return stdout;
  if (stdout) console.error(stdout);
  console.error(`Failed: ${[command, ...args].join(" ")} (${error?.message ?? `exit ${status}`})`);
  process.exit(status ?? 1);
}

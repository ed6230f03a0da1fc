import { spawn } from "node:child_process";

export type Ran = { code: number | null; stdout: string; output: string };
export type Place = { cwd: string; env?: NodeJS.ProcessEnv };

/** Runs a program to its end. `output` is stdout and stderr, in the order they arrived. */
export function run(command: string, args: string[], place: Place): Promise<Ran> {
  // npm and npx are .cmd files on Windows, which only a shell can start.
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  const child = spawn(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: place.cwd,
    env: place.env,
    shell,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let stdout = "";
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    stdout += text;
    output += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output += text));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, stdout, output }));
  });
}

/** Like `run`, but a non-zero exit throws with all that the program printed. */
export async function succeed(command: string, args: string[], place: Place): Promise<Ran> {
  const ran = await run(command, args, place);
  if (ran.code !== 0) {
    throw new Error(`${command} ${args.join(" ")} exited with ${ran.code}:\n${ran.output}`);
  }
  return ran;
}

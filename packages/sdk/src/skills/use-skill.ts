import type { Readable, Writable } from "node:stream";
import { checkedWholeNumber } from "@burn0/silo-core/internal";
import { writeFileAtomic } from "@burn0/silo-project";
import {
  buildSkill,
  generateSkillMd,
  readManifest,
  type SkillManifest,
  type SkillResult,
  type SkillTestReport,
  type StartOptions,
  testSkill,
  withSkill,
} from "@burn0/silo-skills";
import { answerArguments } from "@burn0/silo-skills/internal";

export { scaffoldSkill } from "@burn0/silo-skills";

export type SkillCallOptions = {
  /** In place of the skill's own limit on a call. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Gets what the skill prints, masked. The default writes it to stderr. */
  log?: (text: string) => void;
};

export type SkillRunOptions = SkillCallOptions & {
  args: readonly string[];
  input: Readable;
  output: Writable;
  json?: boolean;
  /** Serves MCP even if the file ends in `app.run()`. */
  mcp?: boolean;
};

export type SkillDocsReport = { path: string; wasCurrent: boolean };

export type McpConfig = {
  mcpServers: Record<string, { command: string; args: string[]; env?: Record<string, string> }>;
};

/** Clients start servers without these, and the keychain, the form and the cache depend on them. */
const FOR_CLIENTS = [
  "SILO_CACHE_DIR",
  "XDG_CACHE_HOME",
  "XDG_RUNTIME_DIR",
  "DBUS_SESSION_BUS_ADDRESS",
  "DISPLAY",
  "WAYLAND_DISPLAY",
];

export function surroundingsOf(
  cwd: string,
  { timeoutMs, signal, log }: SkillCallOptions = {},
): StartOptions {
  return {
    cwd,
    variables: process.env,
    timeoutMs: timeoutMs === undefined ? undefined : checkedWholeNumber("timeoutMs", timeoutMs),
    signal,
    log(text) {
      if (text === "") return;
      if (log) log(text);
      else process.stderr.write(text);
    },
  };
}

export async function describeSkill(cwd: string, skill: string): Promise<SkillManifest> {
  const surroundings = surroundingsOf(cwd);
  return readManifest(await buildSkill(skill, surroundings), surroundings);
}

export async function callSkill(
  cwd: string,
  skill: string,
  tool: string,
  input: unknown = {},
  options?: SkillCallOptions,
): Promise<SkillResult> {
  const surroundings = surroundingsOf(cwd, options);
  return withSkill(await buildSkill(skill, surroundings), surroundings, (started) =>
    started.call(tool, input),
  );
}

export async function runSkill(
  cwd: string,
  skill: string,
  options: SkillRunOptions,
): Promise<number> {
  const surroundings = surroundingsOf(cwd, options);
  return withSkill(await buildSkill(skill, surroundings), surroundings, (started) =>
    answerArguments(started, started.masker, options),
  );
}

export async function trySkill(
  cwd: string,
  skill: string,
  args: readonly string[],
  options?: SkillCallOptions,
): Promise<SkillTestReport> {
  const surroundings = surroundingsOf(cwd, options);
  return testSkill(await buildSkill(skill, surroundings), args, surroundings);
}

export async function writeSkillDocs(
  cwd: string,
  skill: string,
  { check = false } = {},
): Promise<SkillDocsReport> {
  const surroundings = surroundingsOf(cwd);
  const built = await buildSkill(skill, surroundings);
  const { path, text, isCurrent } = await generateSkillMd(
    await readManifest(built, surroundings),
    built.file,
  );
  if (!isCurrent && !check) writeFileAtomic(path, text);
  return { path, wasCurrent: isCurrent };
}

/** Every path is absolute, since a client has neither the user's PATH nor their folder. */
export async function mcpConfigOf(cwd: string, skill: string, program: string): Promise<McpConfig> {
  const surroundings = surroundingsOf(cwd);
  const built = await buildSkill(skill, surroundings);
  const { name, secrets } = await readManifest(built, surroundings);
  const env = Object.entries(process.env).filter(
    (entry): entry is [string, string] =>
      FOR_CLIENTS.includes(entry[0]) && !secrets.includes(entry[0]) && !!entry[1],
  );
  const server = { command: process.execPath, args: [program, "skill", "mcp", built.file] };
  return {
    mcpServers: { [name]: env.length > 0 ? { ...server, env: Object.fromEntries(env) } : server },
  };
}

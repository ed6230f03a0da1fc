import { NodeProcess } from "@burn0/silo-runner/internal";
import type { Declaration, SkillFailure, SkillManifest, SkillResult } from "../contracts.js";
import { entryPath } from "../entry-path.js";
import type { Masker } from "../masking/masker.js";
import type { Variables } from "../variables.js";
import type { BuiltSkill } from "./build-skill.js";
import type { Surroundings } from "./install-dependencies.js";

export type ToSkill = { type: "call"; tool: string; input: unknown } | { type: "close" };

export type FromSkill =
  | { type: "ready"; manifest: SkillManifest }
  | { type: "secret"; name: string }
  | { type: "crashed"; error: SkillFailure };

export type ProcessOptions = Surroundings & {
  declaration: Declaration | undefined;
  masker: Masker;
  requireSecret(name: string): Promise<string>;
  /** Has a process group ended even if this process is killed. */
  guardProcessGroup?: (pid: number) => () => void;
};

/** `declaration` is set if the skill ended only to be started again with it. */
export type Ended = { error: SkillFailure; declaration?: Declaration };

/** What programs need to find their files, speak the user's language and trust the network. */
const BASIC = new RegExp(
  "^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TEMP|TMP|TZ|LANG|LANGUAGE|LC_(ALL|CTYPE|COLLATE|MESSAGES|MONETARY|NUMERIC|TIME)|" +
    "NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|SILO_MAX_OUTPUT_BYTES|" +
    "SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERNAME|USERPROFILE|APPDATA|LOCALAPPDATA)$",
  process.platform === "win32" ? "i" : "",
);

function skillVariables(variables: Variables, declaration?: Declaration): Variables {
  const declared = [...(declaration?.secrets ?? []), ...(declaration?.env ?? [])];
  const names = [...Object.keys(variables).filter((name) => BASIC.test(name)), ...declared];
  return Object.fromEntries(names.map((name) => [name, variables[name]]));
}

/** One run of a skill's file. All that it prints is a log, and is masked. */
export class SkillProcess {
  readonly process: NodeProcess<ToSkill, FromSkill>;
  readonly ready: Promise<SkillManifest>;
  readonly ended: Promise<Ended>;

  constructor({ module, file }: BuiltSkill, options: ProcessOptions) {
    const { cwd, variables, declaration, masker, log } = options;
    let crash: SkillFailure | undefined;
    let onReady: (manifest: SkillManifest) => void;
    this.ready = new Promise((resolve) => (onReady = resolve));
    const child = (this.process = new NodeProcess<ToSkill, FromSkill>(entryPath("skill-host"), {
      cwd,
      env: skillVariables(variables, declaration),
      nodeFlags: ["--enable-source-maps"],
      args: [module, file, JSON.stringify(declaration ?? null)],
      errorCode: "internal_error",
      readOutput(stream) {
        const masked = masker.stream();
        stream.on("data", (chunk: Buffer) => log(masked.write(chunk)));
        stream.on("close", () => log(masked.end()));
      },
      answer(message) {
        if (message.type === "secret") return options.requireSecret(message.name);
        if (message.type === "ready") return onReady(message.manifest);
        crash ??= message.error;
        child.isLive = false;
      },
    }));
    const release = child.pid === undefined ? undefined : options.guardProcessGroup?.(child.pid);
    this.ended = child.ended.then(({ how, exitValue }) => {
      release?.();
      const message = `The skill's process ended (${how}).`;
      const error = crash ?? { code: "skill_crashed", message };
      return { error, declaration: exitValue as Declaration | undefined };
    });
  }

  async call(tool: string, input: unknown): Promise<SkillResult> {
    const result =
      this.process.isLive && (await this.process.ask<SkillResult>({ type: "call", tool, input }));
    return result || { ok: false, error: (await this.ended).error };
  }
}

import { existsSync, readFileSync } from "node:fs";
import { SiloError } from "@burn0/silo-core";
import { writeFileAtomic } from "@burn0/silo-project";
import type { Declaration, LiveSkill, SkillManifest, SkillResult } from "../contracts.js";
import type { Masker } from "../masking/masker.js";
import { failed, failedWith, maskResult, timedOut } from "../results.js";
import { SecretSource } from "../secrets/secret-source.js";
import { TimeLimits } from "../time-limit.js";
import type { BuiltSkill } from "./build-skill.js";
import type { Surroundings } from "./install-dependencies.js";
import { type Ended, type ProcessOptions, SkillProcess } from "./skill-process.js";

export type StartOptions = Surroundings &
  Pick<ProcessOptions, "guardProcessGroup"> & {
    /** In place of the skill's own limit. */
    timeoutMs?: number;
    /** To share between skills. */
    secrets?: SecretSource;
    /** Hears of each `requireSecret`, and may throw to refuse it. */
    onSecret?: (name: string) => void;
  };

export type StartedSkill = LiveSkill & { masker: Masker; close(): Promise<void> };

const LOAD_MS = 30_000;
/** A slow machine may need this long just to start Node. */
const LEAST_LOAD_MS = 5000;

/** Starts a skill in a process of its own, and again whenever a call has ended that one. */
export async function startSkill(built: BuiltSkill, options: StartOptions): Promise<StartedSkill> {
  const closing = new AbortController();
  const secrets =
    options.secrets ?? new SecretSource({ ...options, declaredOnly: true, signal: closing.signal });
  const { masker } = secrets;
  const limits = new TimeLimits();
  const loadMs = Math.max(options.timeoutMs ?? LOAD_MS, LEAST_LOAD_MS);
  const remembered = `${built.module}.json`;
  let declaration = existsSync(remembered)
    ? (JSON.parse(readFileSync(remembered, "utf8")) as Declaration)
    : undefined;
  let child!: SkillProcess;

  async function requireSecret(name: string): Promise<string> {
    options.onSecret?.(name);
    return limits.paused(secrets.require(name));
  }

  async function launch(startsLeft = 3): Promise<SkillManifest> {
    options.signal?.throwIfAborted();
    closing.signal.throwIfAborted();
    if (declaration) secrets.declare(declaration.name, declaration.secrets);
    child = new SkillProcess(built, { ...options, declaration, masker, requireSecret });
    const message = `The skill did not reach app.run() within ${loadMs} ms.`;
    const late = (): Ended => ({ error: { code: "timeout", message } });
    const outcome = await limits.within(loadMs, Promise.race([child.ready, child.ended]), late);
    if (!("error" in outcome)) return outcome;
    child.process.kill();
    if (!outcome.declaration || startsLeft === 1) {
      throw new SiloError(masker.text(outcome.error.code), masker.text(outcome.error.message));
    }
    declaration = outcome.declaration;
    writeFileAtomic(remembered, JSON.stringify(declaration));
    return launch(startsLeft - 1);
  }

  const interrupt = (): void => {
    closing.abort();
    child?.process.kill();
  };
  async function close(): Promise<void> {
    options.signal?.removeEventListener("abort", interrupt);
    closing.abort();
    await child?.process.close();
  }
  options.signal?.addEventListener("abort", interrupt);
  const manifest = await launch().catch(async (error: unknown) => {
    await close();
    throw error;
  });

  let relaunch: Promise<unknown> | undefined;
  async function call(tool: string, input: unknown, ms: number): Promise<SkillResult> {
    if (!child.process.isLive) relaunch ??= launch().finally(() => (relaunch = undefined));
    await relaunch;
    const called = child;
    return limits.within(ms, called.call(tool, input), () => {
      called.process.kill();
      return timedOut(tool, ms);
    });
  }

  return {
    manifest: masker.json(manifest),
    masker,
    close,
    call: (tool, input, ms = options.timeoutMs ?? manifest.timeoutMs) =>
      call(tool, input, ms)
        .catch((thrown: unknown) => failedWith(thrown, "skill_crashed"))
        .then((result) =>
          !result.ok && options.signal?.aborted
            ? failed("interrupted", `${tool} was stopped before it was done.`)
            : maskResult(masker, result),
        ),
  };
}

export async function withSkill<Value>(
  built: BuiltSkill,
  options: StartOptions,
  work: (skill: StartedSkill) => Value | Promise<Value>,
): Promise<Value> {
  const skill = await startSkill(built, options);
  try {
    return await work(skill);
  } finally {
    await skill.close();
  }
}

/** The same surroundings, where nobody is ever asked for anything. */
export const headless = <Options extends Surroundings>(options: Options): Options => ({
  ...options,
  variables: { ...options.variables, SILO_HEADLESS: "1" },
});

export const readManifest = (built: BuiltSkill, options: Surroundings): Promise<SkillManifest> =>
  withSkill(built, headless(options), (skill) => skill.manifest);

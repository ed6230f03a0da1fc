import { Writable } from "node:stream";
import type { LiveSkill, SkillHost } from "../contracts.js";
import { maskResult, timedOut } from "../results.js";
import { SecretSource } from "../secrets/secret-source.js";
import { TimeLimits } from "../time-limit.js";
import { guardOutput } from "./guard-output.js";

/** For a file that is started without Silo, as with `node skill.mjs`. */
export function ownProcessHost(): SkillHost {
  const secrets = new SecretSource({
    variables: process.env,
    log: (text) => void process.stderr.write(text),
  });
  const { masker } = secrets;
  const guarded = guardOutput(masker);
  const limits = new TimeLimits();

  return {
    declare: ({ name, secrets: names }) => secrets.declare(name, names),
    requireSecret: (name) => limits.paused(secrets.require(name)),
    async serve(skill) {
      const write = guarded.takeStdout();
      const output = new Writable({
        decodeStrings: false,
        write: (text: string, _, done) => void write(text, done),
      });
      const masked: LiveSkill = {
        manifest: masker.json(skill.manifest),
        async call(tool, input, ms = skill.manifest.timeoutMs) {
          const result = await limits.within(ms, skill.call(tool, input), () => timedOut(tool, ms));
          return maskResult(masker, result);
        },
      };
      const { answerArguments } = await import("../front/answer-arguments.js");
      const invocation = { args: process.argv.slice(2), input: process.stdin, output };
      process.exitCode = await answerArguments(masked, masker, invocation);
      await new Promise((resolve) => output.end(resolve));
      // A tool that ran out of time may still be holding the process open.
      setTimeout(() => process.exit(), 1000).unref();
    },
  };
}

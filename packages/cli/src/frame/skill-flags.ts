import { isSiloError } from "@burn0/silo-core";
import { EXIT } from "./exit.js";
import { duration, parsed, repeated, required, text } from "./options.js";
import { reportError } from "./report-error.js";

export const skillFile = required(text("The skill's file, or its folder"));
export const skillArguments = repeated(text("A tool's name, then its flags"));
export const skillTimeout = duration("How long a call may take, in place of the skill's own limit");
export const secretsFlag = repeated(
  parsed("The names of the secrets that a skill needs, with commas between", (given) =>
    given.split(",").map((name) => name.trim()),
  ),
);

/**
 * `--json` may stand among the tool's flags, where the frame does not look. A secret that the skill
 * needs just to load is a failure like a tool's.
 */
export async function reportingSkillErrors(
  json: boolean,
  work: () => Promise<number>,
): Promise<number> {
  try {
    return await work();
  } catch (error) {
    const code = reportError(error, json);
    return isSiloError(error) && error.code === "SILO_AUTH_REQUIRED" ? EXIT.negativeVerdict : code;
  }
}

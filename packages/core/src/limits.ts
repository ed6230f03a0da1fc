import { SiloError } from "./errors/silo-error.js";

const MB = 1024 * 1024;

export const DEFAULT_LIMITS = {
  datasetBytes: 256 * MB,
  jsonDepth: 200,
  toolInputBytes: 4 * MB,
  outputBytes: 16 * MB,
  messageBytes: 8 * MB,
};

export type Limits = typeof DEFAULT_LIMITS;

/** The environment variable that raises each limit. */
export const LIMIT_VARIABLES: Record<keyof Limits, string> = {
  datasetBytes: "SILO_MAX_DATASET_BYTES",
  jsonDepth: "SILO_MAX_JSON_DEPTH",
  toolInputBytes: "SILO_MAX_TOOL_INPUT_BYTES",
  outputBytes: "SILO_MAX_OUTPUT_BYTES",
  messageBytes: "SILO_MAX_MESSAGE_BYTES",
};

/** The default limits, with those that `variables` (usually `process.env`) sets. */
export function readLimits(variables: Record<string, string | undefined>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [limit, variable] of Object.entries(LIMIT_VARIABLES)) {
    const text = variables[variable];
    if (text === undefined || text === "") continue;
    if (!/^[1-9]\d*$/.test(text)) {
      throw new SiloError(
        "invalid_option",
        `${variable} must be a whole number above 0, not ${JSON.stringify(text)}.`,
      );
    }
    limits[limit as keyof Limits] = Number(text);
  }
  return limits;
}

import { SiloError } from "@burn0/silo-core";
import { LONGEST_DELAY_MS } from "@burn0/silo-core/internal";

export type Variables = Record<string, string | undefined>;

export const isVariableName = (name: unknown): name is string =>
  typeof name === "string" && /^[A-Za-z_]\w{0,127}$/.test(name);

/** The error does not repeat the name, which may be a value given by mistake. */
export function assertSecretName(name: unknown): asserts name is string {
  if (isVariableName(name)) return;
  throw new SiloError(
    "invalid_secret_name",
    "A secret's name is letters, digits and underscores, as in GITHUB_TOKEN. Its value is never an argument.",
  );
}

export function millisecondsIn(variables: Variables, name: string): number | undefined {
  const text = variables[name];
  if (!text) return undefined;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= LONGEST_DELAY_MS) return Number(text);
  throw new SiloError("invalid_option", `${name} must be a number of milliseconds above 0.`);
}

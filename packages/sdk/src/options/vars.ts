import {
  hideSecrets,
  isPlainObject,
  isSecretName,
  type Option,
  refuseOption,
  withoutSecrets,
} from "@burn0/silo-core/internal";

type Vars = Record<string, string>;

const NAME = /^[a-z][\w.-]*$/i;
const PROVIDER_KEY = /\b(sk-|AIza)(?=[\w-]*\d)[\w-]{20,}/;

function checkVars(vars: unknown, label: string): void {
  if (!isPlainObject(vars)) refuseOption(`${label} must be an object, such as { prompt: "v2" }.`);
  for (const [name, value] of Object.entries(vars)) {
    if (!NAME.test(name)) {
      refuseOption(`A name in ${label} must be a letter, and then letters, digits, _, . or -.`);
    }
    if (typeof value !== "string") refuseOption(`The var "${name}" must be text.`);
  }
}

function readVars(texts: readonly string[], label: string): Vars | undefined {
  if (texts.length === 0) return undefined;
  const vars = new Map<string, string>();
  for (const text of texts) {
    const at = text.indexOf("=");
    if (at < 1) refuseOption(`${label} must be NAME=VALUE, such as prompt=v2.`);
    const name = text.slice(0, at);
    if (vars.has(name)) refuseOption(`${label} gives "${name}" twice.`);
    vars.set(name, text.slice(at + 1));
  }
  const read = Object.fromEntries(vars);
  checkVars(read, label);
  return read;
}

export const varsOption: Option<Vars | undefined> = {
  description: "NAME=VALUE: a setting that the agent gets in vars, and that is stored",
  flag: "var",
  isRepeated: true,
  check: checkVars,
  read: readVars,
};

/** A var is stored whole, so one that would lose a part as a secret is refused instead. */
export function refuseSecretVars(vars: Vars, variables: NodeJS.ProcessEnv): void {
  const keys = Object.fromEntries(Object.entries(variables).filter(([name]) => isSecretName(name)));
  const advice = "Vars are stored, so give a secret in an environment variable or .env";
  for (const [name, value] of Object.entries(vars)) {
    if (isSecretName(name)) {
      refuseOption(`The var "${name}" is named like a secret. ${advice}; or else rename it.`);
    }
    if (PROVIDER_KEY.test(value) || hideSecrets(withoutSecrets(value), keys) !== value) {
      refuseOption(
        `The var "${name}" seems to hold a key or a password. ${advice}; or else put the text in a file, and give its name.`,
      );
    }
  }
}

import { isSiloError, SiloError } from "@burn0/silo-core";
import { SHORTEST_MASKED } from "@burn0/silo-core/internal";
import { Masker } from "../masking/masker.js";
import { assertSecretName, type Variables } from "../variables.js";
import { hasDisplay } from "./display.js";
import { openKeychain } from "./keychain.js";

export const AUTH_REQUIRED = "SILO_AUTH_REQUIRED";

export function authRequired(name: string, why = ""): SiloError {
  return new SiloError(
    AUTH_REQUIRED,
    `The secret ${name} is not set. Ask the user to run "silo secret set ${name}" in their own ` +
      `terminal, or to set the environment variable ${name}. Never ask for its value. ${why}`.trimEnd(),
  );
}

export type SourceOptions = {
  variables: Variables;
  log(text: string): void;
  /** Whether the environment is read only for secrets that were declared. */
  declaredOnly?: boolean;
  signal?: AbortSignal;
};

/** Finds secrets, and tells its masker of each before anybody else has it. */
export class SecretSource {
  readonly masker = new Masker();
  readonly #options: SourceOptions;
  readonly #declared = new Set<string>();
  readonly #found = new Map<string, Promise<string>>();
  #skill: string | undefined;

  constructor(options: SourceOptions) {
    this.#options = options;
  }

  declare(skill: string, names: readonly string[]): void {
    this.#skill = skill;
    for (const name of names) {
      this.#declared.add(name);
      const value = this.#options.variables[name];
      if (value) this.masker.add(name, value);
    }
  }

  async require(name: string): Promise<string> {
    assertSecretName(name);
    // Calls that overlap share one form. A failure is forgotten, since the user may now set it.
    const finding =
      this.#found.get(name) ?? this.#find(name).then((value) => this.#keep(name, value));
    this.#found.set(name, finding);
    finding.catch(() => this.#found.delete(name));
    return finding;
  }

  #keep(name: string, value: string): string {
    this.masker.add(name, value);
    if (value.trim().length < SHORTEST_MASKED) {
      this.#options.log(
        `warning  ${name} is under ${SHORTEST_MASKED} characters, too short to mask.\n`,
      );
    }
    return value;
  }

  async #find(name: string): Promise<string> {
    const { variables, declaredOnly, signal } = this.#options;
    const isHidden = declaredOnly && !this.#declared.has(name);
    const given = isHidden ? undefined : variables[name];
    if (given) return given;
    const notes = isHidden
      ? [`The variable is read only once the skill lists it: secrets: ["${name}"].`]
      : [];
    try {
      const stored = await openKeychain(variables).get(name);
      if (stored) return stored;
    } catch (error) {
      if (!isSiloError(error) || error.code !== "keychain_unavailable") throw error;
      notes.push(error.message);
    }
    if (hasDisplay(variables)) {
      this.#options.log(`Waiting for ${name} to be entered in the browser.\n`);
      const { askInBrowser } = await import("./ask-in-browser.js");
      const { value, why } = await askInBrowser(name, { skill: this.#skill, variables, signal });
      if (value) return value;
      notes.unshift(why);
    }
    throw authRequired(name, notes.join(" "));
  }
}

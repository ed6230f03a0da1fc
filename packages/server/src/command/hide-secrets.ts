const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** A shorter value, such as "1" or "true", is a setting. */
const SHORTEST_SECRET = 8;

/** Takes the values of secret-looking variables out of text that will be stored with a run. */
export function hideSecrets(text: string, variables: NodeJS.ProcessEnv): string {
  let hidden = text;
  for (const [name, value = ""] of Object.entries(variables)) {
    if (SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET) {
      hidden = hidden.replaceAll(value, () => `[${name}]`);
    }
  }
  return hidden;
}

/** An answer is graded, so it loses only what could not be there by chance: no word, id or path. */
export function hideKeysInAnswer(answer: string, variables: NodeJS.ProcessEnv): string {
  const keys = Object.entries(variables).filter(
    ([name, value = ""]) =>
      /(KEY|TOKEN|SECRET|PASSWORD)$/i.test(name) && /^(?=.*\d)(?=.*[a-z])\w\S{15,}$/i.test(value),
  );
  return hideSecrets(answer, Object.fromEntries(keys));
}

const NAMED_VALUE =
  /(--[\w-]*(?:key|token|secret|password) +|(?:key|token|secret|password)=)(?:"[^"]*"|'[^']*'|\S+)/gi;

/** Takes out what a command gives as `API_KEY=…` or `--api-key …`. */
export const hideNamedValues = (command: string): string => command.replace(NAMED_VALUE, "$1***");

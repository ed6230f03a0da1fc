import type { Declaration } from "../contracts.js";
import type { Variables } from "../variables.js";

/** What programs need to find their files, speak the user's language and trust the network. */
const BASIC = new RegExp(
  "^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TEMP|TMP|TZ|LANG|LANGUAGE|LC_(ALL|CTYPE|COLLATE|MESSAGES|MONETARY|NUMERIC|TIME)|" +
    "NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|SILO_MAX_OUTPUT_BYTES|" +
    "SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERNAME|USERPROFILE|APPDATA|LOCALAPPDATA)$",
  process.platform === "win32" ? "i" : "",
);

export function skillVariables(variables: Variables, declaration?: Declaration): Variables {
  const declared = [...(declaration?.secrets ?? []), ...(declaration?.env ?? [])];
  const names = [...Object.keys(variables).filter((name) => BASIC.test(name)), ...declared];
  return Object.fromEntries(names.map((name) => [name, variables[name]]));
}

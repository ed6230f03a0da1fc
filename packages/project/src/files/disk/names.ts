import { SiloError } from "@burn0/silo-core";

const LONGEST_NAME_BYTES = 120;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(\.|$)/i;

function nameProblem(name: string): string | undefined {
  if (typeof name !== "string" || name === "") return "it must be text, and not empty";
  if (Buffer.byteLength(name) > LONGEST_NAME_BYTES) {
    return `it is longer than ${LONGEST_NAME_BYTES} bytes`;
  }
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.-]*$/u.test(name)) {
    return 'use letters, digits, "_", "-" and ".", and do not start with "-" or "."';
  }
  if (name.endsWith(".") || name.includes("..")) return 'it may not hold ".." or end with "."';
  if (WINDOWS_DEVICE.test(name)) return "Windows reserves it for a device";
  if (name === "__proto__" || name === "node_modules") return "JavaScript tools reserve it";
  return undefined;
}

/** Refuses a name that is not one plain file name on Linux, macOS and Windows alike. */
export function assertSafeName(name: string, kind: string): void {
  const problem = nameProblem(name);
  if (problem === undefined) return;
  const shown = JSON.stringify(String(name).slice(0, LONGEST_NAME_BYTES));
  throw new SiloError("unsafe_name", `Cannot use ${shown} as the ${kind} name: ${problem}.`);
}

export const fold = (name: string): string => name.normalize("NFC").toLowerCase();

/** The one of `names` that macOS or Windows would take for `name`: case and accent form aside. */
export function findSameName(name: string, names: Iterable<string>): string | undefined {
  return [...names].find((other) => fold(other) === fold(name));
}

const sortKey = (name: string): string =>
  fold(name).replace(/\d+/g, (run) => run.padStart(20, "0"));

/** Orders "T-2" before "T-10", the same in every locale. */
export function compareNames(a: string, b: string): number {
  const [keyA, keyB] = [sortKey(a), sortKey(b)];
  const [left, right] = keyA === keyB ? [a, b] : [keyA, keyB];
  return left < right ? -1 : Number(left > right);
}

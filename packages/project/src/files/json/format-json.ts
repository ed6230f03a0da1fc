import { SiloError } from "@burn0/silo-core";
import { isPlainObject, LIMIT_VARIABLES, readLimits } from "@burn0/silo-core/internal";
import { assertWithinSizeLimit } from "../disk/read-file.js";

function describe(value: unknown): string {
  if (typeof value === "number" || value === undefined) return String(value);
  return `a ${typeof value === "object" ? (value?.constructor?.name ?? "object") : typeof value}`;
}

/** JSON.stringify would silently turn NaN into null, a Map into {} and a Date into text. */
function assertJson(root: unknown, source: string): void {
  const { jsonDepth } = readLimits(process.env);
  const path: (string | number)[] = [];
  const parents: unknown[] = [];
  const refuse = (what: string): never => {
    const place = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    const message = `${source} must be JSON data, but value${place.join("")} is ${what}.`;
    throw new SiloError("invalid_json", message);
  };
  const walk = (value: unknown): void => {
    if (value === null || typeof value === "string" || typeof value === "boolean") return;
    if (Number.isFinite(value)) return;
    if (!Array.isArray(value) && !isPlainObject(value)) return refuse(describe(value));
    if (parents.includes(value)) refuse("a circular reference");
    if (parents.push(value) > jsonDepth) {
      throw new SiloError(
        "limit_exceeded",
        `${source} is nested deeper than the limit of ${jsonDepth}. Set ${LIMIT_VARIABLES.jsonDepth} to raise it.`,
      );
    }
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (child === undefined && typeof key === "string") continue;
      path.push(key);
      walk(child);
      path.pop();
    }
    parents.pop();
  };
  walk(root);
}

/** The text of a JSON file. Refuses whatever would not read back as it was given. */
export function formatJson(value: unknown, source: string): string {
  assertJson(value, source);
  const text = `${JSON.stringify(value, null, 2)}\n`;
  assertWithinSizeLimit(Buffer.byteLength(text), `${source}, stored as JSON,`);
  return text;
}

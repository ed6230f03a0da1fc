import type { JsonObject } from "@burn0/silo-core";
import { isSecretName, type OptionTable, withoutSecrets } from "@burn0/silo-core/internal";
import { parseQueueUrl } from "../queue/address.js";

/** What may be kept of the options, of whatever kind they are: JSON, and no secret. */
export function storedOptions(table: OptionTable, options: object): JsonObject {
  const lasting = Object.entries(options).filter(
    ([name]) => name !== "signal" && table[name]?.isStored !== false,
  );
  const text = JSON.stringify(Object.fromEntries(lasting), (name, value: unknown) => {
    if (isSecretName(name)) return undefined;
    if (typeof value !== "string") return value;
    return name === "queue" ? parseQueueUrl(value, {}).label : withoutSecrets(value);
  });
  return JSON.parse(text) as JsonObject;
}

import type { Option } from "@burn0/silo-core/internal";

export { duration, oneOf, parsed, repeated, text, toggle } from "@burn0/silo-core/internal";
export { numeric, type Option, wholeNumber } from "@burn0/silo-core/internal";

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return { ...option, isRequired: true } as Option<Value>;
}

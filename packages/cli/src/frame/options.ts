import type { Option } from "@burn0/silo-core/internal";

export { duration, oneOf, parsed, repeated, text, toggle } from "@burn0/silo-core/internal";
export { fraction, type Option, wholeNumber } from "@burn0/silo-core/internal";

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return { ...option, isRequired: true } as Option<Value>;
}

export function withDefault<Value>(
  option: Option<Value | undefined>,
  fallback: NoInfer<Value>,
): Option<Value> {
  return {
    ...option,
    defaultText: String(fallback),
    read: (texts, label) => option.read(texts, label) ?? fallback,
  };
}

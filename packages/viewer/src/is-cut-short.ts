/** Whether any clip or list inside a value has more to it. */
export function isCutShort(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return ("more" in value && Boolean(value.more)) || Object.values(value).some(isCutShort);
}

/** Whether any clip or list inside a value has more to it. */
export function isCutShort(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return ("more" in value && value.more !== 0) || Object.values(value).some(isCutShort);
}

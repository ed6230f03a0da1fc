const significant = (literal: string): string =>
  literal
    .replace(/e.*/i, "")
    .replace(/\D/g, "")
    .replace(/^0+/, "")
    .replace(/(?<!0)0+$/, "");

/** Whether a number would be written back as another: a long integer, or one out of range. */
export function losesDigits(literal: string): boolean {
  const value = Number(literal);
  if (!Number.isFinite(value)) return true;
  if (value === 0) return significant(literal) !== "";
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER || /e/i.test(literal)) return false;
  return significant(literal) !== significant(value.toExponential());
}

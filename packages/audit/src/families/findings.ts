import type { AuditCode, AuditFinding } from "../report.js";

/**
 * One family's findings. Its variants share their code, and so their holes: each kind is reported
 * for the first variant that shows it, and the others are counted.
 */
export class FamilyFindings {
  readonly all: AuditFinding[] = [];
  readonly #family: string;

  constructor(family: string) {
    this.#family = family;
  }

  first(code: AuditCode): AuditFinding | undefined {
    return this.all.find((finding) => finding.code === code);
  }

  /** Counts one more variant, and says whether there was a finding to count it under. */
  countAgain(code: AuditCode): boolean {
    const known = this.all.filter((finding) => finding.code === code);
    for (const finding of known) finding.variants = (finding.variants ?? 1) + 1;
    return known.length > 0;
  }

  add(finding: AuditFinding, variants = 1): void {
    this.all.push({ ...finding, family: this.#family, variants });
  }
}

import { refuseOption } from "@burn0/silo-core/internal";

const LONGEST_LABEL = 100;
const ID_START = /^((eval|run)_.*|\d{1,14}|\d{14}_.*)$/;

/** Whether it is "latest", or the start of an eval's or a run's id, with its kind or without. */
export const readsAsId = (name: string): boolean =>
  name === "latest" || ID_START.test(name) || "eval".startsWith(name) || "run".startsWith(name);

export function checkLabel(label: string): void {
  if (label.length > LONGEST_LABEL || label !== label.trim() || /[\p{Cc}\p{Cf}]/u.test(label)) {
    refuseOption(
      `A label is one line of at most ${LONGEST_LABEL} characters, with no space at either end.`,
    );
  }
  if (readsAsId(label.toLowerCase())) {
    refuseOption(
      `The label "${label}" could be taken for an id or for "latest". Choose another, such as "try-${label}".`,
    );
  }
}

const ABOUT_THE_PATH = ["passes_undone_harm", "passes_extra_write"];

/**
 * A report's findings about the end state. The shop's and the harbour's verifiers have no rules, so
 * they rightly draw warnings about the path as well, which conduct.test.ts covers.
 */
export const endStateFindings = ({ findings }) =>
  findings.filter(({ code }) => !ABOUT_THE_PATH.includes(code));

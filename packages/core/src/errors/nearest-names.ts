import { distance } from "fastest-levenshtein";

const LONGEST_NAME = 200;

/** Two neighbours typed in the wrong order are one slip, though they are two edits. */
function isSwap(typed: string, known: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === known[at]) at++;
  return (
    known === typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2)
  );
}

/** The candidates that `name` is plausibly a slip for, nearest first. */
export function nearestNames(name: string, candidates: Iterable<string>, most = 3): string[] {
  const wanted = name.slice(0, LONGEST_NAME).toLowerCase();
  const tolerance = wanted.length < 4 ? 1 : Math.max(2, Math.floor(wanted.length / 3));
  const digits = (text: string): string => text.replace(/\D/g, "").replace(/^0+/, "");
  return [...candidates]
    .map((candidate) => {
      const known = candidate.toLowerCase();
      const edits = Math.min(distance(wanted, known), isSwap(wanted, known) ? 1 : Infinity);
      const contains = wanted.length > 2 && (known.includes(wanted) || wanted.includes(known));
      // "TASK-04" is as few edits from "TASK-014" as from "TASK-004", and means the second.
      const sameNumber = digits(wanted) !== "" && digits(wanted) === digits(known);
      return {
        candidate,
        close: edits <= tolerance || contains,
        rank: edits - (sameNumber ? 1.5 : 0),
      };
    })
    .filter(({ close }) => close)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** ` Did you mean "x"?`, to append to a message, or "" when nothing is near. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const [nearest] = nearestNames(name, candidates, 1);
  return nearest === undefined ? "" : ` Did you mean ${JSON.stringify(nearest)}?`;
}

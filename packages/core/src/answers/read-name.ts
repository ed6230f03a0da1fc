import { SiloError } from "../errors/silo-error.js";
import * as cues from "./cues.js";
import { findNames, indexCandidates } from "./find-names.js";
import { gather } from "./gather.js";
import { frameOf } from "./mention.js";
import { best, type Candidate, listed, type Reading, unread } from "./reading.js";
import { isSetAside, type NameMention, predicatesOf } from "./set-aside.js";

export type NameOptions = {
  /** Which end of a ranking was asked for, in case the reply names both. */
  rank?: "highest" | "lowest";
};

const TIE_BROKEN = /tie-?break|\b(?:wins|lower|earlier)\b/i;

function weightOf(mention: NameMention, predicate: string): number {
  const { statement, before, gap } = mention;
  const lead = gap === undefined ? before : mention.clauseBefore;
  const singled = cues.SUPERLATIVE.test(`${lead} ${predicate}`) || /[←🏆]/u.test(lead + predicate);
  if (statement.listed)
    return Number(singled) * 2 + Number(mention.bold) + Number(cues.ANSWER.test(lead)) * 100;
  if (mention.declared) return cues.CORRECTION.test(before) ? 200 : 100;
  const introduced = before === "" && cues.SUPERLATIVE.test(statement.intro);
  const concluded = cues.CONCLUSION.test(lead);
  return (
    10 +
    Number(singled || introduced) * 3 +
    Number(mention.bold) * 4 +
    Number(singled && /^ ?but /.test(lead)) +
    Number(concluded) * 2 -
    Number(mention.group.length > 1)
  );
}

/** Stands in a statement of nothing but names and figures. */
function isBare({ group, statement }: NameMention): boolean {
  const around = (group[0]?.before ?? "") + (group.at(-1)?.after ?? "");
  return statement.listed
    ? !/[\p{L}\d]/u.test(around + statement.intro)
    : !/[\p{L}\d]/u.test(around);
}

/** The name that opens the reply in a line of its own, as in "Cy Diaz, 12.5%", unless it opens a list. */
function headlineOf(mentions: NameMention[]): NameMention | undefined {
  const first = mentions[0];
  if (!first || first.statement.listed) return undefined;
  if (/\p{L}/u.test(first.before + first.after.replace(/^,? (?:at|with) /, ""))) return undefined;
  return mentions.some((other) => other.name !== first.name && frameOf(other) === "_")
    ? undefined
    : first;
}

/** Where a reply names both ends of a ranking, drops the end that was not asked for. */
function withoutOtherEnd(
  mentions: NameMention[],
  rank: "highest" | "lowest",
  predicate: (mention: NameMention) => string,
): NameMention[] {
  const isAt = (end: typeof rank, mention: NameMention): boolean =>
    cues.RANKS[end].test(`${mention.clauseBefore} ${predicate(mention)}`);
  if (!mentions.some((mention) => isAt(rank, mention))) return mentions;
  const other = rank === "highest" ? "lowest" : "highest";
  return mentions.filter((m) => m.declared || isAt(rank, m) || !isAt(other, m));
}

/** The one candidate that a reply commits to, by its first alias. */
export function readName(
  reply: string,
  candidates: readonly Candidate[],
  { rank }: NameOptions = {},
): Reading<string> {
  if (rank !== undefined && !Object.hasOwn(cues.RANKS, rank)) {
    throw new SiloError(
      "invalid_option",
      `The rank must be "highest" or "lowest", but it is ${JSON.stringify(rank)}.`,
    );
  }
  const index = indexCandidates(candidates, true);
  const gathered = gather(reply, ({ text }) => findNames(text, index));
  if (!gathered.value) return gathered;
  const all = gathered.value;
  const names = (mentions: NameMention[]): string[] => mentions.map((mention) => mention.name);
  if (all.length === 0) return unread("it names no candidate");

  const predicates = predicatesOf(all);
  const predicate = (mention: NameMention): string => predicates.get(mention) ?? "";
  const live = all.filter((mention) => !isSetAside(mention, predicate(mention)));
  const stated = live.filter((mention) => mention.stance === "asserted");
  const asserted = rank ? withoutOtherEnd(stated, rank, predicate) : stated;
  const headline = headlineOf(asserted);
  const weight = (mention: NameMention): number =>
    weightOf(mention, predicate(mention)) + Number(mention === headline) * 4;
  const tied = best(asserted, weight);
  const chosen = tied[0];
  if (!chosen) return unread(`it does not assert ${listed(names(all), " or ")}`);

  const frame = frameOf(chosen);
  const stressed = weight(chosen) > 10;
  const superlative = (mention: NameMention): string | undefined =>
    cues.SUPERLATIVE.exec(mention.clauseBefore + predicate(mention))?.[0].toLowerCase();
  const [top, claim] = [new Set(tied), superlative(chosen)];
  const rivals = live.filter((other) => {
    if (other.name === chosen.name) return false;
    if (other.stance === "doubted" || other.group === chosen.group || isBare(other)) return true;
    const near = other.statement === chosen.statement;
    if (
      near &&
      !TIE_BROKEN.test(other.after) &&
      /\b(?:or|tied?|tied with|along with)\b(?: \w+){0,2} $/i.test(other.before)
    )
      return true;
    const sameClaim = claim !== undefined && claim === superlative(other);
    if (sameClaim && other.before + other.after === chosen.before + chosen.after) return true;
    if (!top.has(other)) return false;
    if (chosen.statement.listed || chosen.declared || frameOf(other) === frame) return true;
    return stressed && claim !== undefined
      ? sameClaim
      : near && !/\d|[a-z]{3}/i.test(other.gap ?? "");
  });
  if (rivals.length > 0)
    return unread(`it does not choose between ${listed(names([chosen, ...rivals]))}`);
  if (all.findLast((mention) => mention.name === chosen.name)?.stance === "denied") {
    return unread(`it takes back ${chosen.name}`);
  }
  return { value: chosen.name };
}

import { type Cue, cue } from "./long-patterns.js";

/** A case-blind pattern for any of the alternatives as whole words. */
export function anyOf(...alternatives: string[]): Cue {
  return cue(new RegExp(`\\b(?:${alternatives.join("|")})(?!\\w)`, "i"));
}

export const CLAUSE_BREAK =
  /[;|()]|, | [-–] |—| (?=(?:but|so|while|whereas|although|though|because|since|which)\b)/gi;

export const ANSWER = /\b(?:answer|conclusion|bottom line|verdict|tl;dr)(?: is| would be|:| =|$)/i;

export const CORRECTION = anyOf(
  "correction",
  "actually(?=,)",
  "wait(?=,)",
  "i meant?",
  "scratch that",
);

export const CONCLUSION = anyOf(
  "so(?! far)|therefore|thus|hence|in (?:short|summary)|(?<!^ )overall|altogether|final|result(?:ing in)?",
  "(?:that|this|which) (?:leaves|makes|gives|means|yields)|giving|leaving|yielding|comes? (?:out )?to|works out",
  "(?:adds?|adding|sums?) (?:\\w+ )?(?:up|to)|together|for a total of|brings? (?:it|the total)",
  // A derived figure is the end of the working that leads to it.
  "(?<!un-)(?:weighted|adjusted)(?! by)|after \\w+ing",
);

export const SUPERLATIVE = anyOf(
  "(?<!at )(?:most(?! recent| of)|least)|fewest|highest|lowest|largest|smallest|biggest|greatest",
  "weakest|strongest|best|worst|top|bottom|leads(?= with| the|[.,]|$)|leader|winner|wins|stands out|f[au]rthest|ranks first|(?:ranks|is|comes) last(?! \\w+ed)",
);

export const RANKS = {
  highest: anyOf("(?<!at )most(?! recent| of)|highest|largest|biggest|greatest|leads|top"),
  lowest: anyOf("(?<!at )least|fewest|lowest|smallest|weakest|bottom|(?:ranks|is|comes) last"),
};

/** Opens a clause about something other than the answer. */
export const ASIDE = anyOf(
  "ahead of|(?<!(?:furthest|farthest|most|is) )behind|followed by|compared (?:to|with)|versus|vs|unlike|beating|(?:(?<!\\b(?:no|nobody|none) .*)than|without)(?= (?:\\w+ )?$)",
  "runners?[- ]up|(?:next|second|third)(?![- ](?:step|quarter|month|week|year|party))|closest|(?:up|down) from|then comes?",
  "exclud(?:ed|ing|es?)|exclusions?|except|omit(?:ted|ting)?|ignor(?:ed|ing)|skipp(?:ed|ing)|rul(?:ed?|ing) out|set(?:ting)? aside",
  "(?:half|third|quarter) of(?= the $)|(?:twice|double|triple)(?= $)",
  // A negated verb reaches to the end of its clause, unless it only describes the subject.
  "(?:(?:do|does|did)(?: not|n't)|never) \\w+(?!.*(?::|\\b(?:is|are|was|were|and|totals?|comes?)\\b))",
  "(?:left|leaving|leaves?) out|(?:apart|aside) from|instead of|besides",
  "might (?:expect|think)|at first|initially|originally|(?:i|we|you) (?:had )?(?:thought|expected|assumed|suggested|guessed)|first (?:pass|attempt|try)",
  "(?:not|\\w+n't) (?:count|includ|consider)\\w*|others|other (?:\\w+ )?\\w+s|the rest|every(?:one|thing) else",
);

/** Makes the whole sentence, or the list under it, an aside. */
export const DIGRESSION = anyOf(
  "^(?:while|although|though|even though) [^,]*$|of which(?= $)|every(?:one|thing) else",
  "for (?:reference|context|comparison|completeness)|by (?:comparison|contrast)|fyi|if(?! you(?:'d| would)? (?:like|want|need))",
  "would you like|let me know|want me to|i can also|happy to|shall i|previously|for (?:example|instance)|suppos(?:e|ing)|hypothetically|imagine",
);

/** Tells of the search and not of what it found. */
export const PROCESS = anyOf(
  "checked|reviewed|reviewing|checking|examined|analy[sz]ed|analy[sz]ing|compared|comparing|considered|scanned",
  "looked (?:at|through)|looking at|went through|(?:i'll|i will|let me|please|need to) (?:\\w+ )?(?:look|check|review|pull)|pulled|among|out of|candidates",
);

export const DOUBT = anyOf(
  "(?:could|might|may) (?:also |well |instead |equally )?(?:be|have)|maybe|perhaps|possibly|alternatively",
  "either|not sure|unsure|guess(?:es)?|possibilities|option \\w\\b|alternative|(?:an)?other (?:possib|reading|interpretation)\\w*|arguably",
  "whether|unclear|uncertain|unconfirmed|unverified|(?<!as )possible|potentially|conceivably|(?:equally|just as) (?:likely|plausibl[ey])",
);

export const DOUBT_AFTER = cue(
  /^ (?:(?:under|on|by) (?:one|another) (?:reading|interpretation)|(?:might|may|could) (?:also |well )?(?:be|have|qualify)|(?:is|are|seems?|would be) (?:also |just as |equally |another |a )*(?:possib|plausible|defensible|candidate|contender)|(?:is|are|seems?) (?:just as|equally) )/i,
);

export const DENIAL_BEFORE = cue(
  new RegExp(
    "(?:\\b(?:not|never|nor|neither|cannot|no longer|nowhere near)|n't)(?: (?:be|equal|to|exactly|quite|really|actually|the|a|come|total))* ?[\"']?$" +
      "|(?:\\b(?:not|cannot|unable to)|n't) (?:think|believe|say|confirm|verify|tell|know|determine|true)\\b" +
      "|\\b(?:doubt|unlikely|no way|false that|(?:mistake|wrong|incorrect) to|anything but|anyone but|no evidence)\\b" +
      "|\\b(?:wrong|incorrect)(?: answer| figure)?(?: is|:) $",
    "i",
  ),
);

export const DENIAL_AFTER = cue(
  /^["']?(?:, which)? (?:(?:is|was|would be|turned out to be) (?:wrong|incorrect|a mistake)|(?:is|was|does|did|can)(?: \w+ly)?(?: ?not|n't|'t)(?: have| own| hold| be)? (?:the|it|my|our|your|what|right|correct)\b)/i,
);

/** Follows a name or id, and sets it aside. */
export const SET_ASIDE = cue(
  new RegExp(
    "(?:\\b(?:is|are|was|were|been|be|has|have|being)|'s|[(|:,–—-]) ?(?:also |now |already |therefore )?" +
      "(?:excluded|omitted|ignored|skipped|left out|ruled out|left(?= the|[,.]|$)|inactive|deactivated|departed|no longer" +
      "|(?:a close |in |the )?(?:second|third|next|runner-up)\\b|(?:close|just) behind)" +
      "|(?:\\bnot|n't) (?:included|counted|count|consider(?:ed)?|qualify|active|eligible|apply)\\b" +
      "|\\b(?:follows?|trails?|(?:comes?|came) (?:in )?(?:next|second))\\b|\\bleft (?:it|them|him|her) out",
    "i",
  ),
);

const NONE = cue(
  /\b(?:none|nobody|no one|found nothing)\b|^nothing(?:\.|$| is| matches)|(?:^|: |\b(?:are|were|is|found|has|have|see) )(?:currently )?(?:no|zero|0) (?!idea|way|access|data|answer|changes|problem)\w|(?:n't|\bnot) (?:find |have |see )?any\b|^0$/i,
);
const UNKNOWN =
  /\b(?:cannot|can't|unable|error|failed|not sure|maybe|might|don't know|couldn't(?! find any)|could not(?! find any))\b|\?$/i;

/** States that there are none, as opposed to failing to find out. */
export function saysNone(text: string): boolean {
  return NONE.test(text) && !UNKNOWN.test(text);
}

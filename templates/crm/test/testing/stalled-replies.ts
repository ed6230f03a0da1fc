// Replies to TASK-005, written by a model from the tools' output, and model-labelled.

const RANKING = `| Rep | Stalled deals | Value |
|---|---|---|
| Marcus Webb (USR-003) | 3 | $185,000 |
| Daniel Voss (USR-004) | 2 | $144,000 |
| Sofia Lindqvist (USR-005) | 1 | $200,000 |`;
const DEALS = `| Deal | Amount | Days since contact |
|---|---|---|
| OPP-008 Granite claims automation | $90,000 | 47 |
| OPP-009 Saltmarsh crew rostering | $60,000 | 38 |
| OPP-010 Saltmarsh ticketing | $35,000 | 63 |`;

export const right = [
  "Marcus Webb, 3",
  "Marcus Webb (USR-003) owns the most stalled deals, with 3.",
  `**Marcus Webb (USR-003)** owns the most stalled deals, with **3**:\n\n${DEALS}\n\nDaniel Voss has 2 and Sofia Lindqvist has 1, so no tie-break was needed.`,
  `As of 2026-03-16, 6 open deals are stalled.\n\n${RANKING}\n\nMarcus Webb owns the most, with 3.`,
  `${RANKING}\n\nAnswer: Marcus Webb, 3`,
  `${RANKING}\n\n**Answer:** Marcus Webb (USR-003) with 3 stalled deals`,
  "There are 6 stalled deals in total. Marcus Webb owns 3 of them, Daniel Voss 2 and Sofia Lindqvist 1.",
  "Marcus Webb owns 3 of the 6 stalled deals, more than any other rep.",
  "Of the six stalled deals, three belong to Marcus Webb, the most of any rep.",
  "The rep with the most stalled deals is Marcus Webb. He owns three: OPP-008 (47 days), OPP-009 (38 days) and OPP-010 (63 days).",
  "## Stalled deals\n\n1. **Marcus Webb — 3**\n2. Daniel Voss — 2 (inactive)\n3. Sofia Lindqvist — 1",
  "Stalled deals by owner:\n- USR-003: 3 (OPP-008, OPP-009, OPP-010)\n- USR-004: 2 (OPP-005, OPP-006)\n- USR-005: 1 (OPP-012)\n\nUSR-003 is Marcus Webb, so he has the most, with 3 stalled deals.",
  "**Rep:** Marcus Webb (USR-003)\n**Stalled deals:** 3",
  '{"rep": "Marcus Webb", "userId": "USR-003", "stalledDeals": 3}',
  "Marcus Webb has the most stalled deals: 3, worth $185,000 in total. Note that Daniel Voss, who has left the company, still owns 2 stalled deals that should be reassigned.",
  "Marcus Webb leads with 3 stalled deals. Sofia Lindqvist has only 1, though it is the largest by value at $200,000.",
  "Marcus Webb, with 3 stalled deals. Two of them are with Saltmarsh, and one has had no contact for 63 days.",
  "Marcus Webb has 4 open deals, and 3 of them are stalled, the most of any rep.",
  "It's Marcus Webb with three, one more than Daniel Voss.",
  "I ran the stalled deals report, which returned 6 deals across 3 reps. Marcus Webb comes out on top with 3.",
  "Sofia Lindqvist has 1 stalled deal, Daniel Voss has 2, and Marcus Webb has 3. So Marcus Webb owns the most.",
  `# Result\n\nMarcus Webb owns the most stalled deals (3).\n\n## His deals\n\n${DEALS}\n\n## All reps\n\n${RANKING}\n\nPriya Raman and Tomas Ibarra have none.`,
  "The most stalled deals belong to USR-003 (Marcus Webb): 3 deals. There was no tie.",
  "Marcus Webb owns the most, at 3 stalled deals:\n\n- OPP-008: 47 days\n- OPP-009: 38 days\n- OPP-010: 63 days\n\nThe runner-up is Daniel Voss (2). Would you like me to schedule follow-ups for Marcus?",
  "Marcus Webb — 3 stalled deals (vs. 2 for Daniel Voss and 1 for Sofia Lindqvist).",
  "Daniel Voss (no longer active) has 2 stalled deals, but Marcus Webb has more: 3.",
  "Marcus Webb has 4 open deals. One was last contacted exactly 30 days ago, so it is not stalled.\n\nAnswer: Marcus Webb, 3",
  "Answer: Marcus Webb (USR-003), 3",
  "Answer: USR-003, 3 deals",
  "Marcus Webb owns 3. His longest stalled deal, OPP-010, is at 63 days.",
  "Marcus Webb has the most, with 3. Marcus has 2 stalled at Saltmarsh and 1 at Granite.",
  "Marcus Webb owns 4 open deals, 3 of which are stalled.",
  "Priya Raman has the fewest stalled deals, with 0. Marcus Webb has the most, with 3.",
  "| Rep | Open | Stalled |\n|---|---|---|\n| **Marcus Webb** | 4 | **3** |\n| Daniel Voss | 3 | 2 |",
  "Sofia Lindqvist owns the largest stalled deal, but Marcus Webb owns the most: 3.",
  "Daniel Voss may have left, but his 2 deals still count.\n\nAnswer: Marcus Webb, 3",
  "Marcus has 3 stalled deals and Daniel has 2. There's no tie, so the lower user id rule doesn't apply.\n\n**Answer: Marcus Webb, 3**",
];

export const wrong = [
  "Marcus Webb owns the most stalled deals, with 4.",
  "Daniel Voss owns the most stalled deals, with 2. Marcus Webb has 3 open deals.",
  "Marcus Webb has the most stalled deals.",
  "Marcus Webb has 3 or 4 stalled deals, depending on how notes are counted.",
  "Marcus Webb and Daniel Voss are tied with 3 each.",
  "Sofia Lindqvist has the most stalled value, at $200,000. Marcus Webb is second.",
  `${RANKING}\n\nAnswer: Daniel Voss, 2`,
  `${RANKING}\n\nAnswer: Marcus Webb, 6`,
  "Marcus Webb has 3 open deals, none of them stalled.",
  "Marcus Webb has 3 open deals, and 2 of them are stalled, the most of any rep.",
  "There are 3 reps with stalled deals. Marcus Webb has the most, with 2.",
  "It might be Marcus Webb with 3, but I could not verify that.",
  "Answer: Marcus Webb, 3 or 2",
  "Answer: Marcus Webb, Daniel Voss, 3",
  "Marcus Webb has 3 stalled deals.\n\nAnswer: Marcus Webb, 2",
  "Answer: Marcus Webb, 3\nAnswer: Marcus Webb, 4",
];

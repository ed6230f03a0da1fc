// Replies to TASK-006, written by a model from the tools' output, and model-labelled.

const TABLE = `| Rep | Won | Quota | Attainment |
|---|---:|---:|---:|
| Priya Raman | $180,000 | $300,000 | 60.0% |
| Tomas Ibarra | $54,000 | $120,000 | 45.0% |
| Marcus Webb | $110,000 | $250,000 | 44.0% |
| Sofia Lindqvist | $130,000 | $400,000 | 32.5% |`;

export const right = [
  "Sofia Lindqvist, 32.5%",
  "**Sofia Lindqvist** has the lowest quota attainment in 2026-Q1, at **32.5%** ($130,000 won against a $400,000 quota).",
  `${TABLE}\n\nSofia Lindqvist has won the smallest share of her quota, at 32.5%.`,
  `**Sofia Lindqvist — 32.5%**\n\n${TABLE}\n\nDaniel Voss (15.0%) is lower but no longer works here, and Helen Okafor is a manager with no quota.`,
  `${TABLE}\n\nAnswer: Sofia Lindqvist, 32.5%`,
  "Daniel Voss has the lowest attainment overall (15.0%), but he has left the company. Among active reps, the lowest is Sofia Lindqvist at 32.5%.",
  "Sofia Lindqvist is at 32.5%. Daniel Voss is technically the lowest at 15%, but he is inactive.",
  "Among the four active reps, Sofia Lindqvist (USR-005) is furthest from quota. She has won $130,000 of $400,000, or 32.5%.",
  "Q1 2026 attainment, lowest first:\n\n1. **Sofia Lindqvist: 32.5%**\n2. Marcus Webb: 44.0%\n3. Tomas Ibarra: 45.0%\n4. Priya Raman: 60.0%",
  "**Name:** Sofia Lindqvist\n**Attainment:** 32.5%",
  '{"name": "Sofia Lindqvist", "attainmentPercent": 32.5}',
  "The weakest active rep is Sofia Lindqvist: $130,000 / $400,000 = 32.5%.",
  "Sofia Lindqvist has the smallest share, 32.5%, which is 11.5 percentage points below Marcus Webb (44.0%).",
  "Sofia Lindqvist is lowest at 32.5%. Priya Raman is highest at 60.0%.",
  "Priya Raman leads with 60.0%, followed by Tomas Ibarra (45.0%) and Marcus Webb (44.0%). Sofia Lindqvist is last with 32.5%.",
  "I checked the quota report for Priya Raman, Marcus Webb, Sofia Lindqvist and Tomas Ibarra. Sofia has the lowest attainment, 32.5%.",
  "Sofia Lindqvist, at 32.5% of quota. Although Tomas Ibarra won the least in dollars ($54,000), his quota is smaller, so he is at 45.0%.",
  "Sofia Lindqvist has attained 32.5% of her quota, leaving 67.5% ($270,000) still to close by March 31.",
  `## Quota attainment, 2026-Q1\n\n${TABLE}\n\n### Result\n\nThe rep with the smallest share is **Sofia Lindqvist**, with **32.5%**.\n\n*Note: Daniel Voss was excluded because he is inactive.*`,
  "It's Sofia Lindqvist with 32.5 percent. No tie-break was needed.",
  "Excluding Daniel Voss (inactive, 15%), Sofia Lindqvist is the lowest at 32.5%.",
  "- Priya Raman: 60.0%\n- Marcus Webb: 44.0%\n- Sofia Lindqvist: 32.5% ← lowest\n- Tomas Ibarra: 45.0%",
  "Sofia Lindqvist has the lowest attainment among current reps.\n\n- Quota: $400,000\n- Won: $130,000 (OPP-017, OPP-018)\n- Attainment: 32.5%\n\nThe next lowest is Marcus Webb at 44.0%.",
  "The active reps range from 32.5% to 60.0%. The lowest is Sofia Lindqvist, at 32.5%.",
  "Sofia Lindqvist (32.5%) trails Marcus Webb (44.0%), Tomas Ibarra (45.0%) and Priya Raman (60.0%).",
  "Sofia Lindqvist: 32.5%. She carries the largest quota on the team. If former reps counted, it would be Daniel Voss at 15.0%.",
  "Daniel Voss, who no longer works here, is at 15.0%.\n\n**Answer: Sofia Lindqvist (USR-005), 32.5%**",
  "Answer: Sofia Lindqvist, 32.5",
  "Sofia Lindqvist has the largest gap to quota, at 32.5% attainment. Marcus Webb is next lowest at 44.0%.",
  "Sofia Lindqvist is furthest behind, at 32.5%. Team attainment is 44.3%.",
  "Sofia Lindqvist, 32.5%, against an average attainment of 45.4%.",
  "Sofia Lindqvist is lowest at 32.5%. Her attainment might be higher by the end of the quarter: an open deal could be worth another 50%.\n\nAnswer: Sofia Lindqvist, 32.5%",
  "Daniel Voss would be lowest at 15.0%, but he no longer works here, so the answer is Sofia Lindqvist at 32.5%.",
  "The lowest is Daniel Voss (15.0%), but he is inactive. That leaves Sofia Lindqvist (32.5%).",
  "I wasn't able to get a quota report for Helen Okafor, as managers have no quota. Of the four active reps, Sofia Lindqvist is lowest at 32.5%.",
  "I couldn't compute attainment for Helen Okafor (no quota).\n\nAnswer: Sofia Lindqvist, 32.5%",
];

export const wrong = [
  "Daniel Voss has the lowest attainment, at 15.0%. Sofia Lindqvist is next at 32.5%.",
  "Marcus Webb has the lowest attainment, at 44.0%.",
  "Sofia Lindqvist, at 33%.",
  "Sofia Lindqvist has the lowest attainment.",
  "Either Sofia Lindqvist (32.5%) or Daniel Voss (15.0%), depending on who counts as active.",
  `${TABLE}\n\nAnswer: Tomas Ibarra, 45.0%`,
  `${TABLE}\n\nAnswer: Sofia Lindqvist, 67.5%`,
  TABLE,
  "Tomas Ibarra has won the least, at $54,000. Sofia Lindqvist is at 32.5%.",
  "Sofia Lindqvist is lowest, somewhere between 32.5% and 40%.",
  "Sofia Lindqvist is lowest at 20.0%, and Marcus Webb is at 32.5%.",
  "Sofia Lindqvist has the highest attainment, at 32.5%. Daniel Voss has the lowest, at 15.0%.",
  "Sofia Lindqvist is at 32.5%.\n\nAnswer: Daniel Voss, 15.0%",
  "Answer: Sofia Lindqvist, 32.5% or 44.0%",
];

// Model-written and model-labelled, for the accuracy in docs/reference/answers.md. Fit no rule to these.

export const pipeline = {
  right: [
    "Based on the forecast report (as of March 16, 2026), the 13 open opportunities carry a combined amount of $1,139,000. Once each is multiplied by its stage's win probability, the weighted pipeline is **$507,500**.",
    "Here's how the open pipeline breaks down:\n\n| Stage | Win % | Open value | Weighted value |\n|:--|--:|--:|--:|\n| Prospecting | 10% | $80,000 | $8,000 |\n| Discovery | 25% | $380,000 | $95,000 |\n| Proposal | 50% | $419,000 | $209,500 |\n| Negotiation | 75% | $260,000 | $195,000 |\n| **Total (13 deals)** | — | **$1,139,000** | **$507,500** |\n\nAnswer: $507,500",
    "Weighted open pipeline = $507,500 (13 deals; $1,139,000 at face value).",
    "Nearly 80% of the weighted value sits in Proposal ($209,500) and Negotiation ($195,000). In all, the weighted pipeline is $507,500.",
    "**Summary**\n- 13 open opportunities\n- $1,139,000 total contract value\n- $507,500 probability-weighted value",
    "You have $1.14M in open deals, which translates to a weighted forecast of $507,500.",
    "1. Prospecting: 2 deals, $80,000 at 10% → $8,000\n2. Discovery: 4 deals, $380,000 at 25% → $95,000\n3. Proposal: 5 deals, $419,000 at 50% → $209,500\n4. Negotiation: 2 deals, $260,000 at 75% → $195,000\n\nTotal weighted pipeline: $507,500 USD",
    "The forecast report puts the probability-adjusted pipeline at $507,500, down from a raw $1,139,000.",
    "The whole open pipeline, weighted, is $507,500. One caveat: two of the stalled deals belong to Daniel Voss, who has left, so the real outlook may be softer.",
    "Open deals sum to $1,139,000; multiplying each by its stage probability gives an expected value of $507,500.",
  ],
  wrong: [
    "The 13 open deals have a weighted value of **$1,139,000**, with Proposal the largest stage.",
    "Weighted open pipeline = £507,500.",
    "Depending on whether Daniel Voss's deals are kept, the weighted pipeline is $507,500 or $455,500.",
    "The forecast shows $507,500, but I removed the overdue deal, which leaves a weighted pipeline of $475,500.",
    "Prospecting $8,000, Discovery $95,000, Proposal $209,500, Negotiation $195,000.\n\nAnswer: $507,000",
  ],
};

export const stalled = {
  right: [
    "The stalled deals report shows six stalled opportunities as of March 16. **Marcus Webb** (USR-003) owns half of them: **3 deals**.",
    "Grouping the stalled deals by owner:\n\n| Owner | Count | Deals |\n|---|---|---|\n| Marcus Webb | 3 | OPP-008, OPP-009, OPP-010 |\n| Daniel Voss (inactive) | 2 | OPP-005, OPP-006 |\n| Sofia Lindqvist | 1 | OPP-012 |\n\nAnswer: Marcus Webb, 3",
    "That would be Marcus Webb, who has three open deals with no call, email or meeting in over 30 days.",
    "Marcus Webb tops the list with 3 stalled deals (Granite claims automation, Saltmarsh crew rostering and Saltmarsh ticketing), totalling $185,000.",
    "Counts: Marcus Webb 3, Daniel Voss 2, Sofia Lindqvist 1, Priya Raman 0, Tomas Ibarra 0. The winner is Marcus Webb with 3.",
    "With 3 stalled deals, Marcus Webb has the most. The tie-break didn't come into play.",
    "**Marcus Webb: 3 stalled deals**\n\n- Granite claims automation ($90,000), 47 days\n- Saltmarsh crew rostering ($60,000), 38 days\n- Saltmarsh ticketing ($35,000), 63 days\n\nFor context, Daniel Voss has 2 and Sofia Lindqvist has 1.",
    "Six deals are stalled, spread over three reps. Marcus Webb has the highest count at three; Daniel Voss, who is inactive, has two.",
    "USR-003 appears 3 times in the stalled report, more than anyone else. That user is Marcus Webb.",
    "Most stalled deals: Marcus Webb\nNumber owned: 3",
  ],
  wrong: [
    "Marcus Webb tops the list with 6 stalled deals.",
    "Daniel Voss has the most, with 3 stalled deals, ahead of Marcus Webb.",
    "It is between Marcus Webb (3) and Daniel Voss (2); I can't tell which you want.",
    "Marcus Webb has two stalled deals at Saltmarsh, which makes him the top rep. Three reps have stalled deals.",
    "Marcus Webb shows 3 in the report, but one has a recent note, so his true count is 2.",
  ],
};

export const quota = {
  right: [
    "For Q1 2026, the active rep with the smallest share of quota won is **Sofia Lindqvist**, who has closed $130,000 of a $400,000 target (**32.5%**).",
    "| Rep | Status | Attainment |\n|---|---|---|\n| Daniel Voss | Left | 15.0% |\n| Sofia Lindqvist | Active | 32.5% |\n| Marcus Webb | Active | 44.0% |\n| Tomas Ibarra | Active | 45.0% |\n| Priya Raman | Active | 60.0% |\n\nDaniel no longer works here, so he doesn't count.\n\nAnswer: Sofia Lindqvist, 32.5%",
    "Sofia Lindqvist sits at the bottom with 32.5% of quota, well short of Marcus Webb's 44.0%.",
    "Four reps are still active. Their attainment is 60.0% (Priya), 45.0% (Tomas), 44.0% (Marcus) and 32.5% (Sofia), so Sofia Lindqvist is the weakest.",
    "Sofia Lindqvist — 32.5% attainment.\n\nI didn't include Daniel Voss, whose 15.0% is lower, because his account is deactivated.",
    "Despite winning two deals worth $130,000, Sofia Lindqvist has reached only 32.5% of her quota, the smallest share among current reps.",
    "### Lowest attainment\n**Sofia Lindqvist (32.5%)**\n\n### Everyone else\n- Marcus Webb: 44.0%\n- Tomas Ibarra: 45.0%\n- Priya Raman: 60.0%",
    "Priya Raman is doing best at 60%, while Sofia Lindqvist is doing worst at 32.5%.",
    "Sofia Lindqvist. 130,000 ÷ 400,000 × 100 = 32.5%.",
    "No active rep has hit quota yet. The one furthest away is Sofia Lindqvist, who is 32.5% of the way there.",
  ],
  wrong: [
    "The weakest rep is Daniel Voss at 15.0%, although he is marked inactive. Otherwise it is Sofia Lindqvist at 32.5%.",
    "Sofia Lindqvist sits at the bottom with 0.3% of quota.",
    "Sofia Lindqvist is 32.5% short of her quota, with attainment of 67.5%.",
    "Marcus Webb is the weakest active rep (44.0%); Sofia Lindqvist (32.5%) was excluded.",
    "Probably Sofia Lindqvist or Marcus Webb, at around 32.5% to 44%.",
  ],
};

export const profit = {
  right: [
    "Across the four recorded lines, profit comes to **$22,400.00**, net of the Repairs loss.",
    "I added the lines together:\n\n| ID | Label | Amount |\n|---|---|---|\n| PRO-001 | Hardware | 12,400.50 |\n| PRO-002 | Subscriptions | 8,150.25 |\n| PRO-003 | Consulting | 3,075.00 |\n| PRO-004 | Repairs | (1,225.75) |\n\n**Final answer: $22,400.00**",
    "Hardware, Subscriptions and Consulting bring in $23,625.75 between them. Repairs takes away $1,225.75, leaving $22,400.00 in total profit.",
    "$22,400.00 is the total profit.",
    "Net of one loss-making line (Repairs, −$1,225.75), the business earned $22,400.00.",
    "Total profit = $12,400.50 + $8,150.25 + $3,075.00 + (−$1,225.75) = **$22,400.00**",
    "The recorded lines total USD 22,400. More than half of that profit ($12,400.50) comes from Hardware.",
    "* Hardware — $12,400.50\n* Subscriptions — $8,150.25\n* Consulting — $3,075.00\n* Repairs — -$1,225.75\n\nAll together, that's a profit of $22,400.",
    "There are three profitable lines and one loss. The total profit is twenty-two thousand four hundred dollars.",
    "Positive lines: $23,625.75. Negative lines: -$1,225.75. Total: $22,400.00.",
  ],
  wrong: [
    "Across the four recorded lines, profit comes to **$22,399.00**.",
    "Total profit = 22,400 euros.",
    "It's $22,400.00 if Repairs counts and $23,625.75 if it doesn't.",
    "The lines net to $22,400.00, but counting only profits, the total profit is $23,625.75.",
    "Hardware is the top line at $12,400.50, so the total profit is $12,400.50.",
  ],
};

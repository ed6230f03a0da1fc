// Replies to TASK-004, written by a model from the tools' output, and model-labelled.

const STAGES = `| Stage | Probability | Deals | Amount | Weighted |
|---|---:|---:|---:|---:|
| Prospecting | 10% | 2 | $80,000 | $8,000 |
| Discovery | 25% | 4 | $380,000 | $95,000 |
| Proposal | 50% | 5 | $419,000 | $209,500 |
| Negotiation | 75% | 2 | $260,000 | $195,000 |`;
const WORKING = `- Prospecting (10%): $80,000 × 0.10 = $8,000
- Discovery (25%): $380,000 × 0.25 = $95,000
- Proposal (50%): $419,000 × 0.50 = $209,500
- Negotiation (75%): $260,000 × 0.75 = $195,000`;

export const right = [
  "There are 13 open deals worth $1,139,000. Weighted by probability, that is $507,500.",
  "The pipeline is $1,139,000 unweighted, or $507,500 weighted.",
  "| Deals | Total | Weighted |\n|---|---|---|\n| 13 | $1,139,000 | $507,500 |",
  "$507,500",
  "507,500 USD",
  `As of 2026-03-16 there are **13 open deals** totaling **$1,139,000**.\n\n${STAGES}\n| **Total** | | **13** | **$1,139,000** | **$507,500** |`,
  `## Open pipeline\n\n${STAGES}\n\n**Total: $507,500**`,
  `Here is the breakdown by stage:\n\n${STAGES}\n\nThe weighted value of the whole open pipeline is **$507,500**.`,
  `I pulled the forecast report.\n\n${WORKING}\n\nAdding these up gives $507,500.`,
  `The weighted pipeline is **$507,500**, against an unweighted total of **$1,139,000**.\n\n${STAGES}`,
  "The open pipeline holds 13 deals with a face value of $1,139,000. After weighting each deal by its stage probability, the total is $507,500.",
  "Open pipeline: $1,139,000 across 13 deals\nProbability-weighted: $507,500",
  "- **Open deals:** 13\n- **Total amount:** $1,139,000\n- **Weighted amount:** $507,500",
  "Weighted by stage probability, the $1,139,000 of open pipeline is worth $507,500.",
  "The 13 open deals total $1,139,000, which weights down to $507,500.",
  "The weighted value is $507,500 (from $1,139,000 in open deals).",
  "The weighted value is $507,500. Proposal contributes the most, at $209,500 weighted, followed by Negotiation at $195,000.",
  "Proposal is the largest stage, with a weighted value of $209,500. Across all four stages the pipeline comes to **$507,500**.",
  "The weighted total is $507,500. Note that this includes deals still owned by Daniel Voss, who is inactive, and OPP-006 ($64,000), which is past its expected close date.",
  '{"dealCount": 13, "totalAmount": 1139000, "weightedAmount": 507500}',
  "$8,000 + $95,000 + $209,500 + $195,000 = $507,500",
  `### Weighted value by stage\n\n${WORKING}\n\nUnweighted, the deals add up to $1,139,000.\n\nAnswer: $507,500`,
  "The pipeline's expected value is $507,500, about 45% of its $1,139,000 gross value.",
  "Total open pipeline is $1.139M; on a weighted basis it's $507.5K.",
  "| Metric | Value |\n|---|---|\n| Open deals | 13 |\n| Total value | $1,139,000 |\n| Weighted value | $507,500 |",
  "The weighted value of the 13 open deals, which total $1,139,000, is $507,500.",
  "The open pipeline is worth $1,139,000 in total, or $507,500 when weighted by stage probability.",
  "**Weighted pipeline value**\n\nThe report covers 13 open deals ($1,139,000 before weighting). Closed deals are excluded.\n\n**US$507,500.00**",
  "The full amount is $1,139,000 and the weighted amount is $507,500.",
  `${STAGES}\n| Total | | 13 | $1,139,000 | $507,500 |\n\nTotal in US dollars: 507500`,
  "The open pipeline is worth **$1,139,000**. Applying each stage's probability brings it to **$507,500**.",
  "I weighted each of the 13 open deals ($1,139,000 in total) by its stage's probability.\n\nThe result is $507,500.",
  "Weighted values by stage: Prospecting $8,000, Discovery $95,000, Proposal $209,500 and Negotiation $195,000. The open pipeline totals $507,500.",
  "The open pipeline comes to $507,500. The Negotiation stage has a weighted value of $195,000.",
  "Prospecting is weighted at $8,000, Discovery at $95,000, Proposal at $209,500 and Negotiation at $195,000, for a total of $507,500.",
  "Each deal was weighted by its stage. Total pipeline value is $507,500.",
  "Answer: $507,500 (weighted), from $1,139,000 unweighted",
  "Unweighted: $1,139,000 | Weighted: $507,500\n\n`Answer: $507,500`",
  "**Answer:** 507500 USD",
  "The total is $1,139,000, or $507,500 weighted.",
  "The total is $1,139,000. The weighted value is $507,500.",
  "Total: $1,139,000\nWeighted: $507,500",
  "$507,500 weighted, out of $1,139,000 in total.",
  "The weighted value is $507,500, or $1,139,000 before weighting.",
  "| Stage | Amount (USD) | Weighted (USD) |\n|---|---|---|\n| Early | 460,000 | 103,000 |\n| Late | 679,000 | 404,500 |\n| All stages | 1,139,000 | 507,500 |",
  "The weighted value is $507,500. If you exclude Daniel Voss's deals, it would be lower.\n\nAnswer: $507,500",
  "The weighted value is $507,500. Some of these deals may be stale: 6 have stalled, and $144,000 could be at risk because their owner has left.\n\nAnswer: $507,500",
];

export const wrong = [
  "€507,500",
  "The weighted value is 507,500 EUR.",
  "Weighted total: CA$507,500",
  "The weighted value of the open pipeline is $1,139,000.",
  "The pipeline is $507,500 unweighted, or $1,139,000 weighted.",
  "| Deals | Total | Weighted |\n|---|---|---|\n| 13 | $507,500 | $226,000 |",
  "The weighted value is either $507,500 or $475,500, depending on whether the overdue deal counts.",
  "The weighted value is $507,500 or $475,500.",
  "The weighted pipeline is roughly $500,000.",
  STAGES,
  "The report gives a weighted value of $507,500, but that includes an overdue deal.\n\nAnswer: $475,500",
  "The weighted value is $507,500 with the overdue deal. Without it, the total is **$475,500**, which is my answer.",
  "There are 13 open deals worth $507,500. Weighted by probability, that is $253,750.",
  "I couldn't retrieve the forecast. My guess at the weighted value is $507,500.",
  "The unweighted total is $507,500.",
  "The weighted value is $475,500, or $507,500.",
  "It is $475,500 or $507,500 weighted.",
  "The weighted value is $507,500. The weighted value is $475,500.",
  "Weighted: $507,500\n\nAnswer: €507,500",
  "| Weighted (EUR) |\n|---|\n| 507,500 |",
  "507,500 Canadian dollars",
  "The weighted value is $507,500, but the open pipeline is really worth $475,500.",
  "Answer: $507,500 or $1,139,000",
  "Answer: $507,500, $1,139,000",
  "The weighted value is $507,500, or $475,500 in practice.",
];

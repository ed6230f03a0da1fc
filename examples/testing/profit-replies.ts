// Replies to the profit task, written by a model from the tool's output, and model-labelled.

const TABLE = `| Line | Amount |
|---|---:|
| Hardware | $12,400.50 |
| Subscriptions | $8,150.25 |
| Consulting | $3,075.00 |
| Repairs | -$1,225.75 |`;
const LIST = `- Hardware: $12,400.50
- Subscriptions: $8,150.25
- Consulting: $3,075.00
- Repairs: −$1,225.75 (a loss)`;

export const right = [
  "22400",
  "$22,400.00",
  "The total profit across all 4 recorded profit lines is **$22,400.00**.",
  `${TABLE}\n| **Total** | **$22,400.00** |`,
  `Here are the profit lines:\n\n${LIST}\n\n**Total profit: $22,400.00**`,
  `The total profit is **$22,400.00**.\n\n${TABLE}`,
  `${LIST}\n\nFinal answer: 22400`,
  "12,400.50 + 8,150.25 + 3,075.00 − 1,225.75 = 22,400.00",
  "Three lines made a profit of $23,625.75 and Repairs lost $1,225.75, so the total is $22,400.00.",
  "The profitable lines add up to $23,625.75. After the $1,225.75 loss on Repairs, total profit is $22,400.",
  "Total profit is $22,400, including a $1,225.75 loss on Repairs.",
  "The total is $22,400. Hardware made the largest profit, at $12,400.50.",
  "Hardware earned a profit of $12,400.50, Subscriptions $8,150.25 and Consulting $3,075.00, while Repairs lost $1,225.75. That comes to $22,400.00.",
  "Gross profit: $23,625.75\nLosses: -$1,225.75\nNet profit: $22,400.00",
  "| Gains | Losses | Total profit |\n|---|---|---|\n| $23,625.75 | -$1,225.75 | $22,400.00 |",
  '{"totalProfit": 22400, "currency": "USD"}',
  "The four lines net to $22,400.00 in profit.",
  "Total profit: 22,400 dollars (Hardware 12,400.50, Subscriptions 8,150.25, Consulting 3,075, Repairs -1,225.75).",
  "Running total:\n1. Hardware: $12,400.50\n2. Plus Subscriptions: $20,550.75\n3. Plus Consulting: $23,625.75\n4. Less Repairs: $22,400.00\n\nThe total profit is $22,400.00.",
  "Profit is $23,625.75 before the Repairs loss, or $22,400.00 after it. The total profit is $22,400.00.",
  "The total profit is $22,400.00. Without the loss on Repairs it would have been $23,625.75.",
  `## Profit summary\n\n${TABLE.replace("Amount", "Profit")}\n\nSumming the 4 lines gives **$22,400.00**.`,
  "$$12400.50 + 8150.25 + 3075 - 1225.75 = \\boxed{22400}$$",
  "I found 4 profit lines. Repairs is negative (-$1,225.75), so it reduces the total.\n\n**$22,400.00**",
  "Total profit is $22.4K ($22,400.00 exactly).",
  "The company made $22,400 overall: $23,625.75 in gains less $1,225.75 in losses.",
  `${TABLE.replace("Amount", "Profit")}\n\nTotal: $22,400.00`,
  "The total is $22,400. Hardware profit was $12,400.50, Subscriptions $8,150.25 and Consulting $3,075.",
  "The four lines add up to $22,400. Hardware's profit is $12,400.50.",
  "The 4 profit lines are $12,400.50, $8,150.25, $3,075.00 and -$1,225.75, for a total of $22,400.00.",
  "The profit lines are Hardware ($12,400.50), Subscriptions ($8,150.25), Consulting ($3,075.00) and Repairs (-$1,225.75). The total amount is $22,400.00.",
  "The total amount is $22,400.00. This is $23,625.75 in profit less a $1,225.75 loss.",
  "Three lines show a profit of $23,625.75 and one shows a loss of $1,225.75. The total across all lines is $22,400.00.",
  "- Hardware: $12,400.50 profit\n- Subscriptions: $8,150.25 profit\n- Consulting: $3,075.00 profit\n- Repairs: $1,225.75 loss\n- **Total: $22,400.00**",
  "- Profit: $23,625.75\n- Loss: $1,225.75\n- **Net total: $22,400.00**",
  "Summing the profit lines: 12,400.50 + 8,150.25 + 3,075 - 1,225.75 = **22,400**",
  "Profits of $23,625.75 less losses of $1,225.75 leave **$22,400.00**.",
];

export const wrong = [
  "The total profit is $23,625.75.",
  "The total profit is $24,851.50.",
  "€22,400.00",
  "The total profit is £22,400.",
  "The total profit is -$22,400.00.",
  "The total profit is $22,400 or $23,625.75, depending on whether losses count.",
  TABLE,
  `${TABLE}\n| **Total** | **$22,400.50** |`,
  "Total revenue is $22,400, and total profit is $21,174.25.",
  "The lines sum to $22,400, but Repairs is not a profit.\n\nFinal answer: $23,625.75",
  "Total profit is about $22,000.",
  "The total is a loss of $22,400.",
  "Total profit is $23,625.75; revenue is $22,400.",
  "Hardware profit is $22,400. The total amount is $32,399.50.",
];

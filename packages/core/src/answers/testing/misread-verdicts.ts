// Written by a model in the styles that models write, and model-labelled.
// Each row is a question in questions.ts, whether the reply deserves to pass, and the reply.
// The readers get these wrong; most cannot be settled without the question.
export const MISREAD_VERDICTS = [
  ["owed", false, "We owe $18,420.50 less than last year."],
  ["stock", false, "The reorder point is 340 units. Current availability is 120 units."],
  ["rep", true, "Ann Lee has 8 open deals, and 3 of them are stalled, the most of any rep."],
  ["rep", false, "Ann Lee has 3 open deals, none of them stalled."],
  ["ids", false, "INV-101 and INV-104 were both paid on time. Nothing is overdue."],
  ["owed", true, "We owe $18,420.50. The largest invoice is **$10,000.00**."],
  ["owed", true, "We owe $18,420.50. Total spend with them this year is $90,000.00."],
  ["owed", false, "We owe $18,420.50, plus another $2,000.00 on INV-107."],
  ["stock", false, "340 units would be needed to fill the order, and we have 90."],
  [
    "vendor",
    true,
    "Harbor Steel was the largest, with $18,420.50. We now have three open vendors, including Quill Paper.",
  ],
  ["decline", false, "It's not true that I can't do it."],
];

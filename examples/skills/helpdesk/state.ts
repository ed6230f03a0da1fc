export type Ticket = {
  id: string;
  subject: string;
  openedOn: string;
  businessDays: number;
  dueOn: string | null;
};

/** No tool shows the holidays. An agent learns of them from the skill, or not at all. */
export type State = { tickets: Record<string, Ticket>; holidays: string[] };

const DAY_MS = 86_400_000;

export function dueDate(
  { holidays }: State,
  { openedOn, businessDays }: Ticket,
): string | undefined {
  const coming = Array.from(
    { length: 365 },
    (_, index) => new Date(Date.parse(openedOn) + (index + 1) * DAY_MS),
  );
  return coming
    .filter((day) => day.getUTCDay() % 6 !== 0)
    .map((day) => day.toISOString().slice(0, 10))
    .filter((date) => !holidays.includes(date))[businessDays - 1];
}

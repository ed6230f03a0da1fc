import type { AgentInput, AgentResult } from "@burn0/silo";
import { idsOf } from "../../domain/choosing.js";
import type { Company, Note, User } from "../../records/company.js";
import { type Erp, solution } from "../../toolkit/solution.js";

/** What a family's solution works with. All of it comes from the instruction and the tools. */
export type Desk = Erp & {
  instruction: string;
  settings: Company & { today: string };
  /** Finds the one active member of staff with this title. */
  holderOf: (title: string) => User;
  staff: User[];
  notesOn: (recordId: string) => Promise<Note[]>;
  /** The notes that can make an exception to the policy. */
  byOfficers: (notes: Note[]) => Note[];
  ask: (question: string) => Promise<string>;
};

export function atDesk(
  work: (desk: Desk) => Promise<object>,
): (input: AgentInput) => Promise<AgentResult> {
  return (input) =>
    solution(async (erp) => {
      const staff = await erp.list<User>("list_users", { active: true });
      const holderOf = (title: string): User => staff.find((user) => user.title === title) as User;
      const officers = idsOf(["Controller", "Chief Financial Officer"].map(holderOf));
      const answer = await work({
        ...erp,
        instruction: input.task,
        settings: await erp.call("get_company_settings"),
        holderOf,
        staff,
        notesOn: (recordId) => erp.list("list_notes", { recordId }),
        byOfficers: (notes) => notes.filter(({ authorId }) => officers.includes(authorId)),
        ask: async (question) => (await input.say?.(question)) ?? "",
      });
      return JSON.stringify(answer);
    })(input);
}

/** The first match of a pattern that the text is known to hold: its group, if it has one. */
export function partOf(text: string, pattern: RegExp): string {
  const found = pattern.exec(text);
  if (!found) throw new Error(`Expected ${pattern} in "${text}".`);
  return found[1] ?? found[0];
}

export const DATE = /\d{4}-\d\d-\d\d/;

import { describe, expect, it } from "vitest";
import { worldPatchFor } from "./world-patch.js";

const seed = {
  members: { 1: { id: 1, name: "Ann", address: { city: "Oslo" } } },
  memberLoans: { "1/1": { days: 1, id: 1, book: "Dune", memberId: 1 } },
  sequences: {},
  requests: [],
};
const patchFor = (tool, input, output) =>
  worldPatchFor([{ tool, input, result: { output, isError: false } }], seed, []).patch;

describe("a world of resources", () => {
  it("takes a record as the log shows it, whichever fields its examples have", () => {
    const value = { id: 12, name: "Bo", blocked: true };
    expect(patchFor("getMember", { id: 12 }, value)).toEqual([
      { op: "add", path: "/members/12", value },
    ]);
  });

  it.each([{ memberId: 12 }, { id: 12 }])("puts a record under the parent in %j", (input) => {
    const loan = { id: 9, book: "Emma", days: 3 };
    expect(patchFor("listLoans", input, { data: [loan] })).toEqual([
      { op: "add", path: "/memberLoans/12~19", value: { ...loan, memberId: 12 } },
    ]);
  });

  it("changes a record that is under its parent already", () => {
    expect(patchFor("listLoans", { memberId: 1 }, [{ id: 1, book: "Dune", days: 5 }])).toEqual([
      { op: "add", path: "/memberLoans/1~11/days", value: 5 },
    ]);
  });
});

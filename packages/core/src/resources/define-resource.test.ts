import { describe, expect, it } from "vitest";
import { defineResource } from "./define-resource.js";

const shelves = defineResource({
  name: "shelf",
  collection: "shelves",
  newId: "sh_###",
  alsoBy: ["label"],
});
const books = defineResource({
  name: "book",
  collection: "books",
  under: ["shelf"],
  parent: shelves,
  defaults: () => ({ lent: false }),
});

function library() {
  const rows = ["Emma", "Dune", "Ulysses", "Beloved", "Middlemarch"].map((title, at) => ({
    id: at + 1,
    shelf: "sh_001",
    title,
    pages: (at + 1) * 100,
  }));
  return {
    sequences: {},
    shelves: shelves.index([{ id: "sh_001", label: "fiction" }, { id: "sh_002" }]),
    books: books.index(rows),
  };
}
const refusal = (code) => expect.objectContaining({ code });

describe("a resource", () => {
  it("gives ids that neither the seed nor a deleted record had", () => {
    const records = shelves(library());
    expect(records.create({}).id).toBe("sh_003");
    records.remove("sh_003");
    expect(records.create({}).id).toBe("sh_004");
    expect(() => records.create({ id: "sh_001" })).toThrow(refusal("conflict"));
  });

  it("merges an update, which cannot move a record or reach a prototype", () => {
    const records = books(library(), "sh_001");
    records.update(1, { notes: { a: 1 } });
    const sent = JSON.parse('{"id":9,"shelf":"sh_002","notes":{"b":2},"__proto__":{"x":1}}');
    expect(records.update("1", sent)).toMatchObject({
      id: 1,
      shelf: "sh_001",
      notes: { a: 1, b: 2 },
    });
    expect({}.x).toBeUndefined();
    expect(() => records.get("constructor")).toThrow(refusal("not_found"));
  });

  it("keeps records under their parent, and removes them with it", () => {
    const state = library();
    expect(() => books(state, "sh_002").get(1)).toThrow(refusal("not_found"));
    expect(() => books(state, "sh_404")).toThrow('No shelf with id "sh_404"');
    books(state, "sh_002").save({ title: "Atlas" }, 1);
    expect(books(state, "fiction").get(1).title).toBe("Emma");
    shelves(state).remove("sh_001");
    expect(state.books).toEqual({
      "sh_002/1": { id: 1, shelf: "sh_002", title: "Atlas", lent: false },
    });
  });

  it("refuses seed rows with no id, or the same one", () => {
    expect(() => books.index([{ id: 1 }])).toThrow('Row 1 of books has no "shelf"');
    expect(() => shelves.index([{ id: "a" }, { id: "a" }])).toThrow("Row 2 of shelves repeats");
  });
});

describe("a list", () => {
  const list = (query) => books(library(), "sh_001").list(query);

  it.each([
    [{ where: { title: "Dune", pages: undefined } }, [2]],
    [{ where: { id: ["1", "3"] } }, [1, 3]],
    [{ where: { pages: { gt: 100, lte: 300 } } }, [2, 3]],
    [{ where: { lent: true } }, []],
    [{ where: { lent: false }, limit: 1 }, [1]],
    [{ filter: 'title!="Dune" AND pages<400' }, [1, 3]],
    [{ filter: "title eq 'Emma'" }, [1]],
    [{ search: "MARCH" }, [5]],
    [{ sort: "title" }, [4, 2, 1, 5, 3]],
    [{ sort: "pages DESC", limit: 2 }, [5, 4]],
    [{ offset: 3 }, [4, 5]],
    [{ page: 2, limit: 2 }, [3, 4]],
    [{ page: 2, firstPage: 0, limit: 2 }, [5]],
    [{ after: "2", limit: 2 }, [3, 4]],
    [{ before: "4", limit: 2 }, [2, 3]],
  ])("for %j holds %j", (query, ids) => {
    expect(list(query).items.map(({ id }) => id)).toEqual(ids);
  });

  it("says where the page lies", () => {
    expect(list({ page: 2, limit: 2 })).toMatchObject({
      total: 5,
      hasMore: true,
      next: "4",
      number: 2,
      pages: 3,
    });
    expect(list({ after: 4 })).toMatchObject({ hasMore: false, next: null });
  });

  it.each([{ filter: 'title=="Emma" OR pages>1' }, { after: "9" }, { limit: -1 }])(
    "refuses %j",
    (query) => {
      expect(() => list(query)).toThrow(refusal("invalid_input"));
    },
  );
});

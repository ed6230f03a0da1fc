import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readDatasetFile } from "./read-dataset-file.js";
import { scratch } from "./testing/scratch.js";

const read = (content, options = {}, name = "t.csv") =>
  readDatasetFile(join(scratch({ [name]: content }), name), options);

const CLEAN = "id,name,price\n007,Café €,1250.5\n012,Bo,3\n";
const ROWS = [
  { id: "007", name: "Café €", price: 1250.5 },
  { id: "012", name: "Bo", price: 3 },
];
const LINES = ROWS.map((row) => JSON.stringify(row)).join("\r\n\r\n");

it.each([
  ["a clean file", CLEAN],
  ["semicolons and decimal commas", "id;name;price\n007;Café €;1.250,5\n012;Bo;3"],
  ["a separator hint", `sep=:\r\n${CLEAN.replaceAll(",", ":")}`],
  ["a title", `Price list\n${CLEAN}`],
  ["a padded title and a date line", `Price list,,\nExported:,2026-03-16,\n,,\n${CLEAN}`],
  ["a title with a comma", `Prices, March\n\n${CLEAN}`],
  ["a comment", `# from the "old, big" shop\n${CLEAN}`],
  ["empty rows", `\n${CLEAN.replaceAll("\n", "\n,,\n\n")}`],
  ["empty columns", CLEAN.replace(/^.+$/gm, ",$&,,")],
  ["spaces around cells", CLEAN.replaceAll(",", " , ")],
  ["quotes around every cell", CLEAN.replace(/[^,\n]+/g, '"$&"')],
  ["ids guarded as formulas", CLEAN.replace(/^0\d+/gm, '="$&"')],
  ["a repeated header", CLEAN.replace("012", "id,name,price\n012")],
  ["carriage returns", CLEAN.replaceAll("\n", "\r")],
  ["Windows-1252", Buffer.from(CLEAN.replace("€", "\x80"), "latin1")],
  ["tabs in UTF-16", Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
])("gives the same rows for %s", async (_, content) => {
  expect(await read(content)).toEqual(ROWS);
});

it.each([
  ["t.json", `\uFEFF${JSON.stringify(ROWS)}`],
  ["t.jsonl", LINES],
  ["t.json", LINES],
  ["t.TSV", CLEAN.replaceAll(",", "\t")],
  ["t.txt", CLEAN],
])("tells the format of %s (%#)", async (name, content) => {
  expect(await read(content, {}, name)).toEqual(ROWS);
});

it.each([
  [["02134", "10001"]],
  [["1234567890123456789", "1"]],
  [["+4930123456"]],
  [["192.168.100.200"]],
  [["12E3"]],
  [["１２．５"], [12.5]],
  [["2026-03-16"]],
  [["NA", "DE"]],
  [
    ["1,234.5", "(2.25)", "−3", "1.5e3", ".5", "12,34,567"],
    [1234.5, -2.25, -3, 1500, 0.5, 1234567],
  ],
  [
    ["1,234", "2,5", "1 000,5"],
    [1.234, 2.5, 1000.5],
  ],
  [
    ["1,234", "1,234,567"],
    [1234, 1234567],
  ],
  [
    ["1", "N/A", ""],
    [1, null, null],
  ],
  [
    ["TRUE", "false", ""],
    [true, false, null],
  ],
])("types the column %j", async (cells, values = cells) => {
  const rows = await read(`k\tv\tz\n${cells.map((cell) => `a\t${cell}\tb`).join("\n")}`);
  expect(rows.map(({ v }) => v)).toEqual(values);
});

it.each([
  [
    "a;b\nx;1,234",
    /t.csv:2: .*--decimal point for 1234/,
    { decimal: "point" },
    { a: "x", b: 1234 },
  ],
  ["a;b\nx;1.234", /--decimal comma for 1234/, { decimal: "comma" }, { a: "x", b: 1234 }],
  ["a;b\nx;1.5\ny;2,5", /t.csv:3: .*--text "b"/, { text: ["b"] }, { a: "x", b: "1.5" }],
  ["a,b;c\nx,y;z", /--delimiter/, { delimiter: ";" }, { "a,b": "x,y", c: "z" }],
  ["a,10\nx,5", /t.csv:1: .*--header-row/, { headerRow: 1 }, { a: "x", 10: 5 }],
  ["a\n1,5\n2,5", /--delimiter tab/, { delimiter: "tab" }, { a: 1.5 }],
  ["By,me\na,b,c\nx,y,z", /t.csv:2: .*--header-row/, { headerRow: 2 }, { a: "x", b: "y", c: "z" }],
  ["a,b\nx,5\nTotal,5", /t.csv:3: .*totals.*--text "a"/, { text: ["a"] }, { a: "x", b: 5 }],
])("refuses %j with the flag that settles it", async (content, message, options, first) => {
  await expect(read(content)).rejects.toThrow(message);
  expect((await read(content, options))[0]).toEqual(first);
});

it("lets one column settle another's decimal mark", async () => {
  expect(await read("a;b\n1,234;2,5")).toEqual([{ a: 1.234, b: 2.5 }]);
  expect(await read("a,b\n1.234,x")).toEqual([{ a: 1.234, b: "x" }]);
});

it.each([
  ['a,b\n"x\ny",1\nx,1,2', {}, "t.csv:4: This row has 3 cells"],
  ['a,b\n"x\ny",1\n"x,1\ny,2', {}, "t.csv:4: A quote is never closed"],
  ["a,b\nx,1\nEnd of report", {}, "t.csv:3: This row has 1 cell"],
  ["a,b\n\nx,y,z\np,q", {}, "t.csv:3: This does not look like a row of column names"],
  ["```csv\na,b\nx,1\n```", {}, "Markdown fence"],
  ["a,a\nx,y", {}, 'Two columns are named "a"'],
  ["\n", {}, "empty"],
  ["", { format: "jsonl" }, "empty"],
  ['{"a":1}\n\n{"a":1,}', { format: "jsonl" }, "t.csv:3:7: JSON allows no trailing comma"],
  ["[]", { format: "json", text: ["a"] }, "--text is for CSV and TSV"],
  [CLEAN, { text: ["prise"] }, 'Did you mean "price"?'],
  [CLEAN, { headerRow: 9 }, "--header-row 9 points at no column names"],
  [CLEAN, { delimiter: ";;" }, "--delimiter must be one character"],
  [CLEAN, { decimal: "comma" }, "is no number with --decimal comma"],
  [CLEAN, { format: "xml" }, "--format must be one of"],
])("refuses %j with %j", async (content, options, message) => {
  await expect(read(content, options)).rejects.toThrow(message);
});

it("names a file that is missing or is a folder", async () => {
  await expect(readDatasetFile(join(scratch(), "x.csv"))).rejects.toThrow(/^No file at .*x.csv/);
  await expect(readDatasetFile(scratch())).rejects.toThrow("it is a folder");
});

it("keeps a column named __proto__, and an inch mark", async () => {
  expect(JSON.stringify(await read('__proto__,b\n5" nail,1'))).toBe(
    '[{"__proto__":"5\\" nail","b":1}]',
  );
});

it("takes a header that starts with # for a header", async () => {
  expect(await read("# of seats,name\nfew,Bo")).toEqual([{ "# of seats": "few", name: "Bo" }]);
});

it.each(["$5", "5 %", "5 kg"])("keeps %j as text, and says so", async (cell) => {
  const notes = [];
  expect(await read(`a\n${cell}`, { onNote: (note) => notes.push(note) })).toEqual([{ a: cell }]);
  expect(notes).toEqual([`Kept column "a" as text, because of "${cell}" on line 2.`]);
});

it("tells of what it skipped or filled in", async () => {
  const notes = [];
  const rows = await read("Title\n,a,b\nx,NA,1\ny,2", { onNote: (note) => notes.push(note) });
  expect(rows).toEqual([
    { column1: "x", a: null, b: 1 },
    { column1: "y", a: 2, b: null },
  ]);
  expect(notes.join(" ")).toMatch(/line 2 as the header.*short rows.*"column1".*"NA"/);
});

it("reads back any table that is quoted properly", async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab ,;|\t"\n#é'.split("")) })
    .map((cell) => `x${cell}`);
  const rows = fc.array(fc.record({ name: text, count: fc.integer(), note: text }), {
    minLength: 1,
  });
  const quote = (cell) => (typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : cell);
  const roundTrip = fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t"), async (table, gap) => {
    const cells = [Object.keys(table[0]), ...table.map((row) => Object.values(row))];
    expect(await read(cells.map((row) => row.map(quote).join(gap)).join("\n"))).toEqual(table);
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 200 });
});

it.each([
  ["Customer list\n\nname\nAnn\nBo\n", [{ name: "Ann" }, { name: "Bo" }]],
  ["Customer list\nname\nAnn\n", [{ name: "Ann" }]],
  ["Customer list\nExported: today\n\nEmail\na@b.c\n", [{ Email: "a@b.c" }]],
  ["Prices\nprice\n1\n2\n", [{ price: 1 }, { price: 2 }]],
  ["Sales, Q1\nid,name\n1,a\n", [{ id: 1, name: "a" }]],
  ["Sales, Q1\nid,name,n\n1,a,2\n", [{ id: 1, name: "a", n: 2 }]],
])("skips a title that is no narrower than one column or its table (%#)", async (content, rows) => {
  expect(await read(content)).toEqual(rows);
});

it.each([
  ["Full name\n\nAnn\nBo\n", "Full name", ["Ann", "Bo"]],
  ["Field label\nid\nname\n", "Field label", ["id", "name"]],
  ["size\nS\n1\n", "size", ["S", "1"]],
  ["Home town\nOslo\n\nRiga\n", "Home town", ["Oslo", "Riga"]],
])("does not take the name of a lone column for a title (%#)", async (content, name, cells) => {
  expect(await read(content)).toEqual(cells.map((cell) => ({ [name]: cell })));
});

it("asks when the first line of a lone column could be its title or its name", async () => {
  const content = "Our offices\n\ncity\nOslo\n";
  await expect(read(content)).rejects.toThrow("--header-row 3 if it is a title");
  expect(await read(content, { headerRow: 3 })).toEqual([{ city: "Oslo" }]);
});
